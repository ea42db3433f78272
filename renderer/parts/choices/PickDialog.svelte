<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { cutTo } from '../../../src/base/phrases';
  import type { Encounter } from '../../../src/engine/state/state';
  import { rangeText } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, Select } from '../../ui';

  let { encounter, onclose }: { encounter: Encounter; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { tables } = campaign.state;
  const draft = keepDraft(
    'pick-encounter',
    () => ({
      table: (findNamed(tables, encounter.table ?? '') ?? tables[0])?.name ?? '',
      row: null as number | null,
    }),
    {
      about: () => encounter.key,
      fits: ({ table, row }) => findNamed(tables, table)?.rows[row ?? 0] !== undefined,
    },
  );
  const { table, row } = $derived(draft);

  const rows = $derived(findNamed(tables, table)?.rows ?? []);
</script>

<FormDialog
  {draft}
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
    bind:value={draft.table}
    onchange={() => (draft.row = null)}
  />
  <Select
    label="Row"
    name="row"
    options={[
      { value: null, label: 'Roll on it' },
      ...rows.map((each, value) => ({
        value,
        label: `${rangeText(each)}: ${cutTo(each.text || (each.table ?? ''), 90)}${each.used ? ' (met already)' : ''}`,
      })),
    ]}
    bind:value={draft.row}
  />
</FormDialog>
