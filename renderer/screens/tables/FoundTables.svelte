<!-- @component The tables that an import found, to pick from, and what it left out. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { counted } from '../../../src/base/phrases';
  import { tableWarnings, type Table } from '../../../src/model/tables/table';
  import { Button, Checkbox } from '../../ui';

  interface Found {
    key: string;
    table: Table;
    notes: string[];
    ticked: boolean;
  }

  interface Props {
    found: Found[];
    shown: Found | undefined;
    leftOut: string[];
    onflip: (key: string) => void;
    onshow: (index: number) => void;
  }

  let { found, shown, leftOut, onflip, onshow }: Props = $props();

  const allTicked = $derived(found.every(({ ticked }) => ticked));

  function tickAll(wanted: boolean): void {
    for (const { key } of found.filter(({ ticked }) => ticked !== wanted)) onflip(key);
  }
</script>

{#if found.length > 1}
  <Checkbox
    label="All {found.length} tables"
    bind:checked={() => allTicked, (on = false) => tickAll(on)}
  />
  <ul class="plain tables" aria-label="Tables found">
    {#each found as each, index (each.key)}
      {const { table, notes, ticked, key } = $derived(each)}
      <li aria-current={each === shown}>
        <Checkbox label={table.name || key} bind:checked={() => ticked, () => onflip(key)} />
        {#if notes.length + tableWarnings(table).length > 0}
          <span class="tag" data-tone="warn">check</span>
        {/if}
        <small class="muted push">{table.formula}</small>
        <Button
          small
          variant="quiet"
          icon={Eye}
          label="Look at {table.name}"
          onclick={() => onshow(index)}
        />
      </li>
    {/each}
  </ul>
{/if}
{#if leftOut.length > 0}
  <details open={leftOut.length <= 2}>
    <summary><small>{counted(leftOut.length, 'part')} left out</small></summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul class="plain muted" tabindex="0" aria-label="Left out">
      {#each leftOut as why, index (index)}<li><small>{why}</small></li>{/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    position: relative;
    max-height: 11rem;
    overflow-y: auto;
  }

  .tables li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
  }

  small.push {
    white-space: nowrap;
  }

  li[aria-current='true'] {
    background: var(--accent-wash);
  }
</style>
