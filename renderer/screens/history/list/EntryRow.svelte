<script lang="ts">
  import { namingOn, type Branch } from '../../../../src/projections/history/branches';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { noteIn, type CurrentNote } from '../../../../src/projections/history/versions';
  import type { Campaign } from '../../../campaign/current.svelte';
  import EntryWords from '../../../parts/entries/EntryWords.svelte';
  import { entryOf } from '../model/entry-of.svelte';

  interface Props {
    campaign: Campaign;
    listed: Listed;
    branch: Branch | undefined;
    notes: ReadonlyMap<number, CurrentNote>;
    picked: boolean;
    onpick: () => void;
  }

  let { campaign, listed, branch, notes, picked, onpick }: Props = $props();

  const whole = entryOf(() => listed);
  const { entry } = $derived(whole);
  const aside = $derived(branch?.fate !== 'present');
  const mark = $derived.by(() => {
    if (aside) return branch?.fate === 'undone' ? 'undone' : 'other branch';
    const written = entry && noteIn(entry);
    const now = written && notes.get(written.note);
    if (now && now.text !== written.text) return 'since rewritten';
    if (now?.struck) return 'since struck out';
    return listed.gist.replayed ? 'replayed' : undefined;
  });

  function pick({ currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    // The list keeps the focus, as this row is gone once it scrolls out of sight.
    currentTarget.closest<HTMLElement>('[role="region"]')?.focus({ preventScroll: true });
    onpick();
  }
</script>

<div class={{ aside }}>
  <button type="button" tabindex="-1" aria-current={picked} onclick={pick}>
    {#if entry}
      <EntryWords {entry} naming={namingOn(branch, campaign.state)} />
    {:else}
      <span class="muted">{whole.failure ?? listed.gist.roll?.title ?? '…'}</span>
    {/if}
    {#if listed.n === campaign.head.tip}
      <span class="tag" data-tone="good">now</span>
    {:else if mark}
      <span class="tag" data-tone={aside ? 'info' : undefined}>{mark}</span>
    {/if}
  </button>
</div>

<style>
  .aside {
    margin-inline-start: var(--space-5);
    border-inline-start: 2px dashed var(--info);
    color: var(--ink-soft);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    background: none;
    color: inherit;
    font-weight: 400;
    text-align: start;
  }

  button:hover {
    background: var(--paper-sunk);
  }

  button[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
