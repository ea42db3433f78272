/**
 * The kit that every screen is built from. Plain markup is already styled (base.css, controls.css);
 * layout.css has the shared classes, and tokens.css every colour, size and space.
 *
 *   <Page title="Routes" lede="Where the road goes.">
 *     <Form {draft} onsubmit={save}>
 *       <NumberField label="Miles" name="miles" bind:value={draft.miles} />
 *       <Button type="submit" variant="primary">Save</Button>
 *     </Form>
 *   </Page>
 *
 * `save` runs once however it is clicked. If it throws `refuse('…', 'miles')`, the message appears
 * beside that field. For an action outside a form, use `formState().run` and show its `message`.
 * `draft` keeps what is typed: see drafts/draft.svelte.ts.
 */
export { announce, toast } from './browser/announce.svelte';
export { askFirst } from './browser/ask-first.svelte';
export {
  discardDraft,
  isTouched,
  keepDraft,
  keepDraftsApart,
  submitDraft,
} from './drafts/draft.svelte';
export { fieldRefusal, formState, type FormState } from './forms/form.svelte';
export { focusQuestion, wasClicked } from './browser/focus';
export { copyText, saveFile } from './browser/save-and-copy';
export { default as Button } from './elements/Button.svelte';
export { default as Card } from './elements/Card.svelte';
export { default as Checkbox } from './forms/Checkbox.svelte';
export { default as Dialog } from './elements/Dialog.svelte';
export { default as Die } from './elements/Die.svelte';
export { default as Empty } from './elements/Empty.svelte';
export { default as FilePicker } from './forms/FilePicker.svelte';
export { default as Form } from './forms/Form.svelte';
export { default as FormDialog } from './forms/FormDialog.svelte';
export { default as Notice } from './elements/Notice.svelte';
export { default as NumberField } from './forms/NumberField.svelte';
export { default as Page } from './elements/Page.svelte';
export { default as Progress } from './elements/Progress.svelte';
export { default as Segmented } from './forms/Segmented.svelte';
export { default as Select } from './forms/Select.svelte';
export { default as TextField } from './forms/TextField.svelte';
export { default as Ticks } from './forms/Ticks.svelte';
export { default as Working } from './elements/Working.svelte';
export { default as Why } from './elements/Why.svelte';
