<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Plus from '@lucide/svelte/icons/plus';
  import { freeName } from '../../../src/log/copies/names';
  import type { LogRecord } from '../../../src/log/format/records';
  import type { CampaignSummary } from '../../../src/log/format/summary';
  import { SAMPLE_NAME, sampleCampaign } from '../../../src/scenario/sample/sample';
  import { goTo } from '../../navigation/router.svelte';
  import { askToEmptyBin } from '../../storage/space';
  import { bringBack, exportCampaign, storage, switchCampaign } from '../../storage/storage.svelte';
  import { Button, formState, Notice, Page, toast } from '../../ui';
  import Bin from './Bin.svelte';
  import CampaignCard from './CampaignCard.svelte';
  import FoundCampaigns from './FoundCampaigns.svelte';
  import ImportCampaign from './ImportCampaign.svelte';
  import Landscape from './Landscape.svelte';
  import NewCampaign from './NewCampaign.svelte';
  import RenameCampaign from './RenameCampaign.svelte';

  const kept = $derived(storage.summaries.filter(({ binned }) => !binned));
  const binned = $derived(storage.summaries.filter(({ binned }) => binned));
  // Until the DM lets them be, a notice offers them.
  const found = $derived(storage.found.filter(({ declined }) => declined));
  const work = formState();
  let creating = $state(false);
  let renaming = $state.raw<CampaignSummary>();

  async function open(id: string, screen = 'play'): Promise<void> {
    await switchCampaign(id);
    goTo(screen);
  }

  async function begin(records: readonly LogRecord[], screen?: string): Promise<void> {
    await open((await storage.library.create(records)).id, screen);
  }

  async function beginSample(): Promise<void> {
    const { default: picture } = await import('../../../src/scenario/sample/coast.webp?inline');
    const data = picture.slice(picture.indexOf(',') + 1);
    const name = freeName(SAMPLE_NAME, 'sample', storage.summaries);
    return begin(sampleCampaign({ id: crypto.randomUUID(), name, at: Date.now() }, data));
  }

  async function bin(summary: CampaignSummary): Promise<void> {
    await storage.library.bin(summary.id);
    toast(`“${summary.name}” is in the bin, where you can restore it.`);
  }

  async function restore(summary: CampaignSummary): Promise<void> {
    await storage.library.unbin(summary.id);
    toast(`“${summary.name}” is back on the shelf.`);
  }
</script>

{#snippet ways()}
  <div class="ways">
    {#if kept.length > 0}
      <Button variant="primary" icon={Plus} onclick={() => (creating = true)}>New campaign</Button>
      <Button icon={BookOpen} onclick={() => work.run(beginSample)}>Add the sample</Button>
    {/if}
    <ImportCampaign />
  </div>
{/snippet}

<Page title="Campaigns" lede="One journal for each table that you run." actions={ways}>
  {#if work.message && work.message !== storage.failing}<Notice tone="bad">
      {work.message}
    </Notice>{/if}
  {#if kept.length === 0}
    <section class="welcome stack">
      <Landscape />
      <h2>The road is waiting</h2>
      <p class="prose muted">
        Waylog asks for each roll of an overland journey, keeps count of the miles, the rations and
        the weariness, and writes the travel diary as you play.
      </p>
      <div class="row">
        <Button variant="primary" icon={BookOpen} onclick={() => work.run(beginSample)}>
          Open the sample campaign
        </Button>
        <Button icon={Plus} onclick={() => (creating = true)}>New campaign</Button>
      </div>
      <p class="muted">
        <small>
          The sample has a party on the road, a trip behind it and something just ahead.
        </small>
      </p>
    </section>
  {:else}
    <ul class="books plain" aria-label="Campaigns">
      {#each kept as summary (summary.id)}
        <CampaignCard
          {summary}
          isOpen={summary.id === storage.summary?.id}
          onopen={() => work.run(() => open(summary.id))}
          onrename={() => (renaming = summary)}
          onexport={() => work.run(() => exportCampaign(summary))}
          onbin={() => work.run(() => bin(summary))}
        />
      {/each}
    </ul>
  {/if}
  {#if found.length > 0}
    <FoundCampaigns {found} onbring={(each) => work.run(() => bringBack([each]))} />
  {/if}
  {#if binned.length > 0}
    <Bin
      summaries={binned}
      onrestore={(summary) => work.run(() => restore(summary))}
      onempty={() => work.run(askToEmptyBin)}
    />
  {/if}
  <p class={['folder muted', { centred: kept.length === 0 }]}>
    <small>Everything is saved as you play, in <code>{storage.library.path}</code></small>
  </p>
</Page>

{#if creating}
  <NewCampaign onbegin={(records) => begin(records, 'party')} onclose={() => (creating = false)} />
{/if}
{#if renaming}<RenameCampaign summary={renaming} onclose={() => (renaming = undefined)} />{/if}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }

  .welcome .row {
    justify-content: center;
    margin-top: var(--space-3);
    font-size: var(--text-lg);
    --control: 2.75rem;
  }

  .books {
    display: grid;
    grid-template-columns: repeat(auto-fill, 13.5rem);
    gap: var(--space-5) var(--space-6);
    padding-block: var(--space-3);
  }

  .welcome {
    align-items: center;
    padding-block: var(--space-4);
    text-align: center;
  }

  .welcome h2 {
    font-size: var(--text-2xl);
  }

  .folder {
    overflow-wrap: anywhere;
  }

  .centred {
    text-align: center;
  }
</style>
