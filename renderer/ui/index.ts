/**
 * The kit that every screen is built from. Plain markup is already styled (base.css, controls.css);
 * layout.css has the shared classes, and tokens.css every colour, size and space.
 *
 *   <Page title="Routes" lede="Where the road goes.">
 *     <Form onsubmit={save}>
 *       <NumberField label="Miles" name="miles" bind:value={miles} />
 *       <Button type="submit" variant="primary">Save</Button>
 *     </Form>
 *   </Page>
 *
 * `save` runs once however it is clicked. If it throws `refuse('…', 'miles')`, the message appears
 * beside that field. For an action outside a form, use `formState().run` and show its `message`.
 */
export { announce, toast } from './announce.svelte';
export { fieldRefusal, formState, type FormState } from './form.svelte';
export { focusQuestion, wasClicked } from './hand-back';
export { copyText, saveFile } from './hand-over';
export { default as Button } from './Button.svelte';
export { default as Card } from './Card.svelte';
export { default as Checkbox } from './Checkbox.svelte';
export { default as Dialog } from './Dialog.svelte';
export { default as Die } from './Die.svelte';
export { default as Empty } from './Empty.svelte';
export { default as Field } from './Field.svelte';
export { default as FilePicker } from './FilePicker.svelte';
export { default as Form } from './Form.svelte';
export { default as FormDialog } from './FormDialog.svelte';
export { default as Notice } from './Notice.svelte';
export { default as NumberField } from './NumberField.svelte';
export { default as Page } from './Page.svelte';
export { default as Pips } from './Pips.svelte';
export { default as Progress } from './Progress.svelte';
export { default as Segmented } from './Segmented.svelte';
export { default as Select } from './Select.svelte';
export { default as SourcePicker } from './SourcePicker.svelte';
export { default as TextField } from './TextField.svelte';
export { default as Why } from './Why.svelte';
