<script lang="ts">
  import { pointsOnly, rangeText, type Table } from '../../../src/model/tables/table';

  let { table, drawn }: { table: Table; drawn?: number | null } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="roll">{table.formula}</th>
      <th scope="col">Encounter</th>
    </tr>
  </thead>
  <tbody>
    {#each table.rows as row, index (index)}
      <tr aria-current={index === drawn || undefined}>
        <th scope="row" class="roll">{rangeText(row)}</th>
        <td>
          {#if !pointsOnly(row)}<bdi>{row.text}</bdi>{/if}
          {#if row.table}<span class="tag" data-tone="info">roll on {row.table}</span>{/if}
          {#if row.once}<span class="tag">{row.used ? 'met already' : 'once only'}</span>{/if}
          {#if row.secret}<br /><small class="muted">
              For you alone: <bdi>{row.secret}</bdi>
            </small>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .roll {
    width: 4.5rem;
    text-align: center;
    text-transform: none;
    white-space: nowrap;
  }

  tbody :is(th, td) {
    vertical-align: baseline;
  }

  td {
    font-family: var(--serif);
    font-size: 1.0625rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  tr[aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
