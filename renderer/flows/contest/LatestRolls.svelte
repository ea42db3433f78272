<!-- @component The way from the play screen to a roll just made: pick it, then contest it. -->
<script lang="ts">
  import { rollIn } from '../../../src/campaign/entry';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import EntryWords from '../../parts/entries/EntryWords.svelte';
  import { Dialog } from '../../ui';
  import ContestDialog from './ContestDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { recent, state: naming } = currentCampaign();
  const rolls = recent.filter(rollIn).reverse().slice(0, 30);
  let contested = $state<number>();

  function pickByDigit({ key }: KeyboardEvent): void {
    contested ??= rolls[Number(key) - 1]?.n;
  }
</script>

<svelte:window onkeydown={pickByDigit} />

{#if contested === undefined}
  <Dialog title="Contest a roll" size="medium" {onclose}>
    <ol class="plain">
      {#each rolls as entry, index (entry.n)}
        <li>
          <button
            type="button"
            aria-keyshortcuts={index < 9 ? String(index + 1) : undefined}
            onclick={() => (contested = entry.n)}
          >
            <EntryWords entry={{ ...entry, events: entry.events.slice(0, 1) }} {naming} />
            {#if index < 9}<kbd class="muted" aria-hidden="true">{index + 1}</kbd>{/if}
          </button>
        </li>
      {/each}
    </ol>
    <p class="muted">
      {rolls.length > 0 ? 'The newest is first.' : 'Nobody has rolled lately.'} Older rolls are in
      <a href={hrefTo('history')}>the history</a>.
    </p>
  </Dialog>
{:else}
  <ContestDialog entry={contested} {onclose} />
{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-1);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-color: var(--line);
    font-weight: 400;
    text-align: start;
  }
</style>
