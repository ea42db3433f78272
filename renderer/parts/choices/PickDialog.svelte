<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import type { Encounter } from '../../../src/engine/state/state';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, Select } from '../../ui';

  let { encounter, onclose }: { encounter: Encounter; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { tables } = campaign.state;
  // svelte-ignore state_referenced_locally
  let table = $state((findNamed(tables, encounter.table ?? '') ?? tables[0])?.name ?? '');
  let row = $state<number | null>(null);

  const rows = $derived(findNamed(tables, table)?.rows ?? []);
</script>

<FormDialog
  title="Pick an encounter"
  action="Use this"
  onsubmit={() =>
    campaign.give({ type: 'DrawEncounter', key: encounter.key, table, row: row ?? undefined })}
  {onclose}
>
  <Select
    label="Table"
    name="table"
    options={tables.map(({ name }) => ({ value: name, label: name }))}
    bind:value={table}
    onchange={() => (row = null)}
  />
  <Select
    label="Row"
    name="row"
    options={[
      { value: null, label: 'Roll on it' },
      ...rows.map((each, value) => ({
        value,
        label: `${each.from === each.to ? each.to : `${each.from}–${each.to}`}: ${(each.text || each.table)?.slice(0, 90)}`,
      })),
    ]}
    bind:value={row}
  />
</FormDialog>
