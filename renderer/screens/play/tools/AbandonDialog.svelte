<script lang="ts">
  import ReasonDialog from './ReasonDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<ReasonDialog
  title="Abandon the journey"
  danger
  command={(reason) => ({ type: 'AbandonJourney', reason })}
  {onclose}
>
  The journey ends here, short of its goal. What has been played stays in the journal.
</ReasonDialog>
