<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import { exportCampaign, storage } from '../../storage/storage.svelte';
  import { Button, Card, copyText, formState, Notice, Page } from '../../ui';
  import Backups from './Backups.svelte';
  import SpaceCard from './SpaceCard.svelte';

  const { path } = storage.library;
  const { summary } = $derived(storage);
  const exporting = formState();
  let spaceCard = $state<ReturnType<typeof SpaceCard>>();
</script>

<Page title="Data" lede="What the screen shows as done has already been saved twice.">
  {#if summary}
    <div class="columns">
      <div class="stack">
        <Card title="The data folder">
          <p>
            Each action goes into a plain file in this folder, and then into the app’s own store. If
            either is lost or damaged, Waylog rebuilds it from the other and tells you.
          </p>
          <div class="path">
            <code>{path}</code>
            <Button small icon={Copy} onclick={() => copyText(path)}>Copy the path</Button>
          </div>
          <p class="muted">
            <small>This campaign is <code>campaigns/{summary.id}.jsonl</code></small>
          </p>
        </Card>
        <Card title="Take it with you">
          <p>
            One file holds the whole campaign: every branch, the open question, tables, calendar and
            maps. Your secrets are in it too. Import it from the Campaigns screen on any computer.
          </p>
          <div>
            <Button icon={Download} onclick={() => exporting.run(() => exportCampaign(summary))}>
              Export the campaign
            </Button>
          </div>
          {#if exporting.message}<Notice tone="bad">{exporting.message}</Notice>{/if}
        </Card>
        <SpaceCard bind:this={spaceCard} />
      </div>
      <Backups id={summary.id} onmade={() => spaceCard?.measure()} />
    </div>
  {/if}
</Page>

<style>
  .columns {
    --column: 22rem;
    --gap: var(--space-4);
  }

  .stack {
    --gap: var(--space-4);
  }

  .path {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
