<!-- @component Lets the DM say which column is which. It opens by itself where that is unclear. -->
<script lang="ts">
  import { cutTo } from '../../../src/base/phrases';
  import type { ColumnMap, Fields } from '../../../src/formats/sheet/column-map';
  import { Select } from '../../ui';

  interface Props {
    map: ColumnMap;
    onchoose: (fields: Fields) => void;
  }

  let { map, onchoose }: Props = $props();

  // svelte-ignore state_referenced_locally
  let open = $state(map.unclear);
  const options = $derived([
    { value: null, label: 'Leave out' },
    ...Object.entries(map.labels).map(([value, label]) => ({ value, label })),
  ]);
</script>

<details bind:open>
  <summary><small>Which column is which{map.name ? ` in “${map.name}”` : ''}</small></summary>
  {#if open}
    <div class="columns" style:--column="9rem" style:--gap="var(--space-2)">
      {#each map.columns as { heading, sample }, column (column)}
        {#if heading || sample}
          <Select
            label={heading || `Column ${column + 1}`}
            hint={sample.length > 24 ? `${cutTo(sample, 24)}…` : sample}
            {options}
            bind:value={
              () => map.fields[column] ?? null, (field) => onchoose(map.fields.with(column, field))
            }
          />
        {/if}
      {/each}
    </div>
  {/if}
</details>

<style>
  div {
    margin-top: var(--space-2);
  }
</style>
