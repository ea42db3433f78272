<script lang="ts" module>
  import { DEFAULT_OPTIONS } from '../../../src/projections/journal/journal';

  // These last from one visit to the next. The audience does not, so secrets are always asked for.
  let style = $state(DEFAULT_OPTIONS.style);
  let dice = $state(DEFAULT_OPTIONS.dice);
  let links = $state(DEFAULT_OPTIONS.links);
</script>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Feather from '@lucide/svelte/icons/feather';
  import { journalText, type Journal } from '../../../src/projections/journal/journal';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { isSavingPassage } from '../../parts/passages/saving';
  import {
    Button,
    Checkbox,
    copyText,
    Empty,
    Notice,
    Page,
    Progress,
    saveFile,
    Segmented,
  } from '../../ui';
  import PrintButton from './book/PrintButton.svelte';
  import Changes from './Changes.svelte';
  import type { Editing } from './editing';
  import JournalPages from './JournalPages.svelte';
  import { addressedScope } from './scope';
  import ScopeFields from './ScopeFields.svelte';
  import VaultPanel from './VaultPanel.svelte';
  import { writing } from './writing.svelte';

  const AUDIENCES = [
    { value: 'players', label: 'The players' },
    { value: 'dm', label: 'The DM' },
  ] as const;
  const STYLES = [
    { value: 'plain', label: 'Plain' },
    { value: 'obsidian', label: 'Obsidian' },
    { value: 'discord', label: 'Discord' },
  ] as const;
  const VIEWS = [
    { value: false, label: 'Preview' },
    { value: true, label: 'Markdown' },
  ];
  const HINTS = {
    players: 'No DCs, wrong turns or private notes.',
    dm: 'Holds every secret. Keep it to yourself.',
    plain: 'Markdown for any editor or wiki.',
    obsidian: 'With properties and callouts.',
    discord: 'In parts that each fit one message.',
  };

  let audience = $state(DEFAULT_OPTIONS.audience);
  let source = $state(false);

  const scope = $derived(addressedScope());
  const editing = $state<Editing>({});
  const written = writing(
    currentCampaign(),
    () => ({ scope, audience, style, dice, links }),
    editing,
  );
  const ready = $derived(written.journal?.empty ? null : written.journal);
  // What is on the page may still show a passage that is being hidden, or has been since.
  const toHandOut = $derived(isSavingPassage() || written.stale ? null : ready);

  function save(journal: Journal): void {
    saveFile(journal.fileName, 'md', journalText(journal));
  }
</script>

<Page title="Journal" lede="The road so far, ready to hand round." fill>
  {#snippet actions()}
    <Segmented label="Show" hideLabel options={VIEWS} bind:value={source} />
    <PrintButton entries={toHandOut && written.entries} options={{ scope, audience, dice }} />
    <Button
      icon={Copy}
      disabled={!toHandOut}
      onclick={() => toHandOut && copyText(journalText(toHandOut))}
    >
      Copy
    </Button>
    <Button
      variant="primary"
      icon={Download}
      disabled={!toHandOut}
      onclick={() => toHandOut && save(toHandOut)}
    >
      Save
    </Button>
  {/snippet}

  <div class="layout">
    <section class="stack choices" aria-label="What goes in">
      {#if written.known}<ScopeFields {scope} known={written.known} />{/if}
      <Segmented label="For" hint={HINTS[audience]} options={AUDIENCES} bind:value={audience} />
      <Segmented label="Style" hint={HINTS[style]} options={STYLES} bind:value={style} />
      <div>
        <Checkbox label="List the dice" bind:checked={dice} />
        {#if style === 'obsidian'}
          <Checkbox label="Link characters and places" bind:checked={links} />
        {/if}
      </div>
      <Changes {audience} ready={written.journal !== null} />
      {#key audience}<VaultPanel {audience} {dice} />{/key}
    </section>

    <div class="stack leaves">
      {#if written.fault}
        <Notice tone="bad">The journal could not be written: {written.fault}</Notice>
      {:else if ready}
        {#key ready}<JournalPages
            parts={ready.parts}
            messages={style === 'discord'}
            {source}
            {audience}
            {editing}
          />{/key}
      {:else if !written.journal}
        <div class="stack waiting">
          {#if written.cancelled}
            <p class="muted" role="status">The journal was not written.</p>
          {:else}
            <Progress {...written.progress} />
          {/if}
          <!-- One button for both, so that it keeps the focus. -->
          <div>
            <Button small onclick={written.cancelled ? written.restart : written.cancel}>
              {written.cancelled ? 'Start again' : 'Cancel'}
            </Button>
          </div>
        </div>
      {:else if scope.of === 'campaign'}
        <Empty title="Nothing to tell yet" icon={Feather}>
          Play a day of a journey, and the journal writes itself.
          {#snippet actions()}<Button variant="primary" href={hrefTo('play')}>
              Go to play
            </Button>{/snippet}
        </Empty>
      {:else}
        <Empty title="Nothing to tell here" icon={Feather}>
          This part of the campaign has no story to tell. Contests and private notes are only in the
          DM’s journal.
          {#snippet actions()}<Button href={hrefTo('journal')}>
              Read the whole campaign
            </Button>{/snippet}
        </Empty>
      {/if}
    </div>
  </div>
</Page>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr);
    gap: var(--space-5);
    min-height: 0;
  }

  .choices {
    --gap: var(--space-4);
    /* Room for the focus ring inside the scrolling column. */
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow: auto;
  }

  .leaves {
    --gap: var(--space-2);
  }

  .waiting {
    width: min(20rem, 100%);
    margin: auto;
    animation: appear 0s 0.15s backwards;
  }

  /* A short journal is written before its progress bar could be read. */
  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (width < 56rem) {
    .layout {
      flex: none;
      grid-template: auto 85dvh / minmax(0, 1fr);
      padding-bottom: var(--space-4);
    }

    .choices {
      flex-flow: row wrap;
    }
  }
</style>
