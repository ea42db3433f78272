<script lang="ts">
  import { missingTables, tableWarnings, type Table } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Notice } from '../../ui';

  const SHOWN = 6;

  interface Props {
    table: Table;
    notes?: string[];
    /** Tables that are about to be added with it. */
    beside?: Table[];
  }

  let { table, notes = [], beside = [] }: Props = $props();

  const campaign = currentCampaign();
  const missing = $derived(missingTables(table, [...campaign.state.tables, ...beside]));
  const warnings = $derived([
    ...notes,
    ...tableWarnings(table),
    ...missing.map((name) => `There is no table called “${name}” yet.`),
  ]);
</script>

{#if warnings.length > 0}
  <Notice tone="warn">
    <ul class="plain">
      {#each warnings.slice(0, SHOWN) as warning, index (index)}<li>{warning}</li>{/each}
      {#if warnings.length > SHOWN}<li>And {warnings.length - SHOWN} more.</li>{/if}
    </ul>
  </Notice>
{/if}
