<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { announce, Button } from '../../ui';

  let { what, disabled, onremove }: { what: string; disabled?: boolean; onremove: () => void } =
    $props();

  function remove(event: MouseEvent): void {
    // The button goes with its row, and would take the focus with it.
    (event.currentTarget as HTMLElement)
      .closest<HTMLElement>('[tabindex="-1"]')
      ?.focus({ preventScroll: true });
    announce(`Removed ${what}.`);
    onremove();
  }
</script>

<Button variant="quiet" small icon={X} label="Remove {what}" {disabled} onclick={remove} />
