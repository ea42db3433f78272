<!-- @component A dialog that holds one form, and closes when that goes through. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from '../elements/Button.svelte';
  import Dialog from '../elements/Dialog.svelte';
  import Form from './Form.svelte';

  interface Props extends ComponentProps<typeof Dialog> {
    /** The words on the button that submits. */
    action: string;
    danger?: boolean;
    onsubmit: () => unknown;
  }

  let { action, danger, onsubmit, onclose, children, ...dialog }: Props = $props();

  async function submit(): Promise<void> {
    await onsubmit();
    onclose();
  }
</script>

<Dialog {onclose} {...dialog}>
  <Form onsubmit={submit}>
    {@render children()}
    <div class="row">
      <Button type="submit" variant={danger ? 'danger' : 'primary'}>{action}</Button>
      <Button variant="quiet" onclick={onclose}>Cancel</Button>
    </div>
  </Form>
</Dialog>

<style>
  .row {
    margin-top: var(--space-2);
  }
</style>
