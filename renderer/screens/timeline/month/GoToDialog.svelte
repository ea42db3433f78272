<script lang="ts">
  import { refuse } from '../../../../src/base/refusal';
  import { nearestDay } from '../../../../src/projections/timeline/navigation';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import DateField from '../../../parts/date/DateField.svelte';
  import { FormDialog, keepDraft } from '../../../ui';

  let {
    day: shown,
    onpick,
    onclose,
  }: { day: number; onpick: (day: number) => void; onclose: () => void } = $props();

  const { reckoning } = currentCampaign().state;
  const draft = keepDraft('go-to-date', () => ({ day: shown }));
  const { day } = $derived(draft);

  function go(): void {
    if (Number.isNaN(day)) refuse('Choose a date that the calendar has.', 'day');
    if (nearestDay(day) !== day) refuse('That is too far from the campaign’s first day.', 'day');
    onpick(day);
  }
</script>

<FormDialog {draft} title="Go to a date" action="Go" onsubmit={go} {onclose}>
  <DateField label="Date" name="day" {reckoning} bind:value={draft.day} />
</FormDialog>
