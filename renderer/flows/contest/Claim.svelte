<!-- @component What should have been, both futures, and the three verdicts. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Snippet } from 'svelte';
  import { Refusal } from '../../../src/base/refusal';
  import { totalQuery } from '../../../src/campaign/guards/rolls';
  import { namesOf } from '../../../src/campaign/words/entry-words';
  import type { Brief } from '../../../src/contest/contest';
  import RollResult from '../../parts/roll/RollResult.svelte';
  import { Button, formState, Notice, TextField, Working } from '../../ui';
  import { claimWords, type Claimed, type Draft } from './draft';
  import type { Previewing } from './previewing.svelte';
  import PreviewView from './PreviewView.svelte';
  import RevisionFields from './RevisionFields.svelte';
  import type { TakingBack } from './taking-back.svelte';

  interface Props {
    brief: Brief;
    draft: Draft;
    claim: string;
    /** What comes of the draft. */
    result: Claimed | Refusal;
    preview: Previewing;
    takenBack: TakingBack;
    working: Snippet;
    onreroll: (claimed: Claimed) => unknown;
    onuphold: () => unknown;
    onkeep: (claimed: Claimed) => unknown;
    onreplay: (claimed: Claimed) => unknown;
  }

  let {
    brief,
    draft = $bindable(),
    claim = $bindable(),
    result,
    preview,
    takenBack,
    working,
    ...on
  }: Props = $props();

  const id = $props.id();
  const acting = formState();
  /** While a verdict is on its way, the claim that it is about stays as it is. */
  let settling = $state(false);

  const claimed = $derived(result instanceof Refusal ? undefined : result);
  const revised = $derived(claimed?.differs ? claimed : undefined);
  const query = $derived(revised && totalQuery(revised.roll, namesOf(brief.present)));
  const open = $derived(revised !== undefined && !preview.failure);

  async function settle(verdict: () => unknown): Promise<void> {
    if (acting.busy) return;
    settling = true;
    await acting.run(verdict);
    settling = false;
  }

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
    <RollResult roll={brief.roll} />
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

<div class="stack" inert={settling}>
  <RevisionFields
    {brief}
    {claimed}
    refusal={result instanceof Refusal ? result : undefined}
    bind:draft
    onreroll={() => acting.run(() => claimed && on.onreroll(claimed))}
  />
</div>

{#if query}<Notice tone="warn">{query}</Notice>{/if}
{#if revised}<PreviewView {preview} onresume={() => (preview.cancelled = false)} />{/if}

<footer class="stack">
  {@render working()}
  <Working
    doing={takenBack.jobs?.doing && {
      ...takenBack.jobs.doing,
      label: 'Working out what the earlier correction for this roll is worth',
    }}
    oncancel={takenBack.jobs?.cancel}
  />
  {#if takenBack.words.length > 0}
    <Notice>
      The party has been corrected for this roll before, and any verdict takes that back. If you
      uphold it: {takenBack.words.join(' ')}
    </Notice>
  {/if}
  {#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
  <div class="row">
    <div class="claim">
      <TextField
        label="The claim, for the journal"
        hideLabel
        placeholder={revised ? claimWords(brief.roll, revised.roll) : 'The claim, for the journal'}
        bind:value={claim}
      />
    </div>
    <Button title="The roll stands as it was" onclick={() => settle(on.onuphold)}>Uphold</Button>
    <Button
      title="What was played stands, and the party is corrected today"
      disabled={!open || settling}
      onclick={() => revised && on.onkeep(revised)}
    >
      Keep the story
    </Button>
    <Button
      variant="primary"
      title="Play again from the claimed roll (Ctrl + Enter)"
      aria-keyshortcuts="Control+Enter"
      disabled={!open}
      onclick={() => settle(() => revised && on.onreplay(revised))}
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
