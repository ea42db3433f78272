<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { refuse } from '../../../src/base/refusal';
  import { STARTERS } from '../../../src/model/tables/starters';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, Segmented } from '../../ui';
  import TableRows from './TableRows.svelte';

  let { onsaved, onclose }: { onsaved: (name: string) => void; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const options = STARTERS.map(({ terrain }, value) => ({ value, label: terrain }));
  const draft = keepDraft('starter-tables', () => ({ chosen: 0 }), {
    fits: ({ chosen }) => chosen in STARTERS,
  });

  const { terrain, day, night } = $derived(STARTERS[draft.chosen]!);

  async function add(): Promise<void> {
    const fresh = [day, night].filter(({ name }) => !findNamed(campaign.state.tables, name));
    if (fresh.length === 0) refuse('The campaign already has both of these tables.');
    await campaign.give(...fresh.map((table) => ({ type: 'SaveTable' as const, table })));
    onsaved(day.name);
  }
</script>

<FormDialog
  {draft}
  title="Starter tables"
  action="Add both {terrain.toLowerCase()} tables"
  size="wide"
  onsubmit={add}
  {onclose}
>
  <Segmented label="Terrain" {options} bind:value={draft.chosen} />
  <div class="columns" style:--column="20rem" style:--gap="var(--space-5)">
    {#each [day, night] as table (table.name)}
      <div>
        <h3>{table.name}</h3>
        <TableRows {table} />
      </div>
    {/each}
  </div>
</FormDialog>
