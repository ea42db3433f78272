<!-- @component A dialog that holds one form, and closes when that goes through. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { discardDraft, isTouched } from '../drafts/draft.svelte';
  import Button from '../elements/Button.svelte';
  import Dialog from '../elements/Dialog.svelte';
  import Form from './Form.svelte';

  interface Props extends ComponentProps<typeof Dialog> {
    /** The words on the button that submits. */
    action: string;
    danger?: boolean;
    /** From `keepDraft`, or null if there is nothing to type. Escape keeps it; Cancel does not. */
    draft: object | null;
    onsubmit: () => unknown;
  }

  let { action, danger, draft, onsubmit, onclose, children, ...dialog }: Props = $props();

  // svelte-ignore state_referenced_locally
  const resumed = isTouched(draft);

  async function submit(): Promise<void> {
    await onsubmit();
    onclose();
  }

  function cancel(): void {
    discardDraft(draft);
    onclose();
  }
</script>

<Dialog {onclose} {...dialog}>
  <Form {draft} onsubmit={submit}>
    {@render children()}
    <div class="row">
      <Button type="submit" variant={danger ? 'danger' : 'primary'}>{action}</Button>
      <Button variant="quiet" onclick={cancel}>Cancel</Button>
      {#if resumed}<small class="muted push">As you left it. Cancel discards it.</small>{/if}
    </div>
  </Form>
</Dialog>

<style>
  .row {
    margin-top: var(--space-2);
  }
</style>
