<script lang="ts">
  import ReasonDialog from './ReasonDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<ReasonDialog
  title="Halt the journey"
  command={(reason) => ({ type: 'HaltJourney', reason })}
  {onclose}
>
  The party stays where it is. Days can pass, and the journey goes on from here when you resume it.
</ReasonDialog>
