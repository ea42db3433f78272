<!-- @component What should have been, both futures, and the three verdicts. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { totalQuery } from '../../../src/campaign/guards/rolls';
  import { namesOf } from '../../../src/campaign/words/entry-words';
  import type { Contest } from '../../../src/contest/contest';
  import { effectWords, type Correction } from '../../../src/contest/correction';
  import { previewOf, type Preview } from '../../../src/contest/preview';
  import { takenBack } from '../../../src/contest/verdict';
  import RollResult from '../../parts/roll/RollResult.svelte';
  import { Button, formState, Notice, TextField } from '../../ui';
  import { claimedBy, claimWords, type Claimed, type Draft } from './draft';
  import PreviewView from './PreviewView.svelte';
  import RevisionFields from './RevisionFields.svelte';

  interface Props {
    contest: Contest;
    draft: Draft;
    claim: string;
    onreroll: (claimed: Claimed) => unknown;
    onuphold: (claimed: Claimed | undefined) => unknown;
    onkeep: (claimed: Claimed, correction: Correction) => unknown;
    onreplay: (claimed: Claimed) => unknown;
  }

  let { contest, draft = $bindable(), claim = $bindable(), ...on }: Props = $props();

  /** Past so many entries a preview takes long enough to get in the way of typing. */
  const LIVE_ENTRIES = 800;
  /** Lets the claimed roll be painted, and a second digit be typed, before the preview runs. */
  const PAUSE_MS = 120;
  const id = $props.id();
  const acting = formState();
  let worked = $state.raw<{ from: Claimed; preview: Preview | Refusal }>();
  let askedFor = $state.raw<Claimed>();

  const result = $derived(attempt(() => claimedBy(contest, $state.snapshot(draft))));
  const claimed = $derived(result instanceof Refusal ? undefined : result);
  const revised = $derived(claimed?.differs ? claimed : undefined);
  const query = $derived(revised && totalQuery(revised.roll, namesOf(contest.present)));
  const wanted = $derived(contest.recorded.length <= LIVE_ENTRIES || askedFor === revised);
  const shown = $derived(revised && wanted ? worked?.preview : undefined);
  const ready = $derived(
    worked?.from === revised && !(shown instanceof Refusal) ? shown : undefined,
  );

  const undone = $derived.by(() => {
    const correction = takenBack(contest);
    return correction ? effectWords(contest.present, correction) : [];
  });

  $effect(() => {
    const from = revised;
    if (!from || !wanted) return;
    const work = (): unknown =>
      (worked = { from, preview: attempt(() => previewOf(contest, from.revision)) });
    const timer = setTimeout(work, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  /** The app's own shortcuts rest while a dialog is open. */
  function press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
    const dialog = document.getElementById(id)?.closest('dialog');
    if (!(target instanceof Element) || target.closest('dialog') !== dialog || altKey || repeat)
      return;
    const command = ctrlKey || metaKey;
    if (command ? key !== 'Enter' : !/^[a-z]$/i.test(key) || target.matches('input:not([type])'))
      return;
    const keys = command ? 'Control+Enter' : key.toUpperCase();
    dialog?.querySelector<HTMLElement>(`[aria-keyshortcuts="${keys}"]`)?.click();
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={press} />

<div {id} class="rolls">
  <section aria-label="As rolled">
    <h3 class="eyebrow">As rolled</h3>
    <RollResult roll={contest.roll} />
  </section>
  <ArrowRight size={20} aria-hidden="true" />
  <section aria-label="As claimed" aria-live="polite" class={{ revised }}>
    <h3 class="eyebrow">As claimed</h3>
    {#if revised}
      <RollResult roll={revised.roll} />
    {:else}
      <p class="muted">Enter what should have been. Nothing changes until you give a verdict.</p>
    {/if}
  </section>
</div>

<RevisionFields
  {contest}
  {claimed}
  refusal={result instanceof Refusal ? result : undefined}
  bind:draft
  onreroll={() => acting.run(() => claimed && on.onreroll(claimed))}
/>

{#if query}<Notice tone="warn">{query}</Notice>{/if}
{#if shown instanceof Refusal}
  <Notice tone="bad">{shown.message}</Notice>
{:else if shown}
  <div class="stack" aria-busy={!ready}><PreviewView preview={shown} /></div>
{:else if revised && !wanted}
  <Notice>
    {contest.recorded.length.toLocaleString('en')} entries have been played since, so the preview will
    take a while.
    <Button small onclick={() => (askedFor = revised)}>Show both futures</Button>
  </Notice>
{:else if revised}
  <p class="muted">Working out both futures…</p>
{/if}

<footer class="stack">
  {#if undone.length > 0}
    <Notice>
      The party has been corrected for this roll before, and any verdict takes that back. If you
      uphold it: {undone.join(' ')}
    </Notice>
  {/if}
  {#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
  <div class="row">
    <div class="claim">
      <TextField
        label="The claim, for the journal"
        hideLabel
        placeholder={revised
          ? claimWords(contest.roll, revised.roll)
          : 'The claim, for the journal'}
        bind:value={claim}
      />
    </div>
    <Button
      title="The roll stands as it was"
      onclick={() => acting.run(() => on.onuphold(claimed))}
    >
      Uphold
    </Button>
    <Button
      title="What was played stands, and the party is corrected today"
      disabled={!ready}
      onclick={() => revised && ready && on.onkeep(revised, ready.correction)}
    >
      Keep the story
    </Button>
    <Button
      variant="primary"
      title="Play again from the claimed roll (Ctrl + Enter)"
      aria-keyshortcuts="Control+Enter"
      disabled={!ready}
      onclick={() => acting.run(() => revised && on.onreplay(revised))}
    >
      Replay
    </Button>
  </div>
</footer>

<style>
  .rolls {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    color: var(--ink-soft);
  }

  section {
    align-self: stretch;
    min-height: 5.25rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    color: var(--ink);
  }

  .revised {
    border-color: var(--accent);
  }

  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    margin: 0 calc(-1 * var(--space-5)) calc(-1 * var(--space-5));
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line-strong);
    background: var(--paper);
  }

  .claim {
    flex: 1 1 10rem;
  }

  @media (width < 44rem) {
    .rolls {
      grid-template-columns: minmax(0, 1fr);
    }

    .rolls > :global(svg) {
      justify-self: center;
      rotate: 90deg;
    }
  }

  /* In a small window, the verdicts would cover the claim that they are about. */
  @media (width < 30rem) or (height < 30rem) {
    footer {
      position: static;
    }
  }
</style>
