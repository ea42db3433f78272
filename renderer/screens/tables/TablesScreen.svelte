<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Plus from '@lucide/svelte/icons/plus';
  import { findNamed } from '../../../src/base/fields';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, goTo, hrefTo } from '../../navigation/router.svelte';
  import { Button, Empty, Page } from '../../ui';
  import ImportTable from './ImportTable.svelte';
  import Starters from './Starters.svelte';
  import TableCard from './TableCard.svelte';
  import TableEditor from './TableEditor.svelte';

  const campaign = currentCampaign();
  let open = $state<'starters' | 'import' | 'write' | 'edit' | null>(null);

  const tables = $derived(campaign.state.tables.toSorted((a, b) => a.name.localeCompare(b.name)));
  const shown = $derived(findNamed(tables, address.param('table') ?? '') ?? tables[0]);

  const show = (table: string): void => goTo('tables', { table });
  const onclose = (): void => void (open = null);
</script>

<Page title="Tables" lede="What the party may meet. Give a leg its tables when you plan a route.">
  {#snippet actions()}
    <Button icon={BookOpen} onclick={() => (open = 'starters')}>Starter tables</Button>
    <Button icon={ClipboardPaste} onclick={() => (open = 'import')}>Paste or import</Button>
    <Button icon={Plus} onclick={() => (open = 'write')}>Write a table</Button>
  {/snippet}

  {#if shown}
    <div class="spread">
      <nav aria-label="Encounter tables">
        <ul class="plain">
          {#each tables as table (table.name)}
            <li>
              <a href={hrefTo('tables', { table: table.name })} aria-current={table === shown}>
                <span class="truncate" dir="auto" title={table.name}>{table.name}</span>
                <small class="muted">{table.formula}</small>
              </a>
            </li>
          {/each}
        </ul>
      </nav>
      {#key shown}<TableCard table={shown} onedit={() => (open = 'edit')} />{/key}
    </div>
  {:else}
    <Empty title="No encounter tables yet" icon={PawPrint}>
      Begin with ours for the road, the forest or the marsh, or paste one from your own notes.
      {#snippet actions()}
        <Button variant="primary" onclick={() => (open = 'starters')}>Choose a terrain</Button>
      {/snippet}
    </Empty>
  {/if}
</Page>

{#if open === 'starters'}
  <Starters onsaved={show} {onclose} />
{:else if open === 'import'}
  <ImportTable onsaved={show} {onclose} />
{:else if open}
  <TableEditor table={open === 'edit' ? shown : undefined} onsaved={show} {onclose} />
{/if}

<style>
  .spread {
    display: grid;
    grid-template-columns: 15rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }

  a {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: var(--space-2);
    padding: 0.375rem var(--space-3);
    border-inline-start: 3px solid transparent;
    color: inherit;
    font: var(--text-lg) / 1.3 var(--serif);
    text-decoration: none;
  }

  a:hover,
  a[aria-current='true'] {
    background: var(--paper-sunk);
  }

  a[aria-current='true'] {
    border-color: var(--accent);
    font-weight: 600;
  }

  small {
    flex: none;
    font: var(--text-sm) var(--sans);
  }

  @media (width < 56rem) {
    .spread {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-3);
    }

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    }
  }
</style>
