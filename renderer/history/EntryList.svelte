<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { dateText, weekdayOn } from '../../src/calendar/reckoning';
  import { descendsFrom, namingOn, type Branch } from '../../src/history/branches';
  import { sieveFor, type Filter } from '../../src/history/filter';
  import { entryRowNear, firstOnDay, rowKey, rowsOf } from '../../src/history/rows';
  import { notesNow } from '../../src/history/versions';
  import { entryWords } from '../../src/history/words';
  import { currentCampaign } from '../campaign/current.svelte';
  import { shortcut } from '../shell/shortcuts.svelte';
  import { announce, Button, Empty } from '../ui';
  import BranchRow from './BranchRow.svelte';
  import EntryRow from './EntryRow.svelte';
  import type { History } from './history.svelte';

  interface Props {
    history: History;
    filter: Filter;
    picked: number | undefined;
    /** A day to open on. */
    day: number | undefined;
    onpick: (entry: number) => void;
    onclear: () => void;
  }

  let { history, filter, picked, day, onpick, onclear }: Props = $props();

  /** A longer branch starts folded, so that it does not bury the present. */
  const SHORT_BRANCH = 12;
  const campaign = currentCampaign();
  const toggled = new SvelteMap<number, boolean>();
  let list = $state<VListHandle>();

  const { tree } = $derived(history);
  const { reckoning } = $derived(campaign.state);
  const sieve = $derived(sieveFor(filter));
  const notes = $derived(notesNow(tree));
  const pickedOn = $derived(picked === undefined ? undefined : tree.branchOf[picked]);
  const rows = $derived(rowsOf(tree, { sieve, unfolded }));
  const at = $derived(rows.findLastIndex((row) => row.kind === 'entry' && row.entry.n === picked));
  const found = $derived(at >= 0 ? picked : undefined);
  const dayStart = $derived(
    day === undefined ? undefined : firstOnDay(tree, day, history.from === 0),
  );

  // Only older entries arriving may hold the scroll from the end.
  let shownFrom = untrack(() => history.from);
  const shift = $derived.by(() => {
    void rows;
    return shownFrom !== (shownFrom = history.from);
  });

  function unfolded(branch: Branch): boolean {
    const wanted = branch.own.length <= SHORT_BRANCH || descendsFrom(pickedOn, branch);
    return toggled.get(branch.tip) ?? wanted;
  }

  $effect(() => {
    if (dayStart !== undefined) onpick(dayStart);
  });

  $effect(() => {
    const scroller = list;
    void found;
    untrack(() => scroller && bringIntoView(scroller));
  });

  function bringIntoView(scroller: VListHandle): void {
    if (at < 0) {
      if (picked === undefined || sieve) scroller.scrollToIndex(rows.length - 1, { align: 'end' });
      return;
    }
    const distance = Math.abs(scroller.getItemOffset(at) - scroller.getScrollOffset());
    const near = distance < 1.5 * scroller.getViewportSize();
    scroller.scrollToIndex(at, { align: near ? 'nearest' : 'center' });
  }

  function move(event: KeyboardEvent): void {
    const by = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key as 'ArrowUp' | 'ArrowDown'];
    if (!by) return;
    event.preventDefault();
    const next = at < 0 ? entryRowNear(rows, rows.length, -1) : entryRowNear(rows, at, by);
    if (!next) return;
    onpick(next.entry.n);
    announce(
      entryWords(next.entry, namingOn(tree.branchOf[next.entry.n], campaign.state)).join(' '),
    );
  }

  function takeFocus(region: HTMLElement): void {
    if (document.activeElement?.matches('body, main')) region.focus({ preventScroll: true });
  }

  shortcut({ keys: ['ArrowUp', 'ArrowDown'], does: 'Pick the entry above or below, in the list' });
</script>

{#if rows.length > 0}
  <VList
    bind:this={list}
    data={rows}
    getKey={rowKey}
    itemSize={44}
    {shift}
    role="region"
    aria-label="Entries"
    tabindex={0}
    onkeydown={move}
    {@attach takeFocus}
  >
    {#snippet children(row)}
      {#if row.kind === 'day'}
        <h2>
          {dateText(reckoning, row.day)}
          <small class="muted">{weekdayOn(reckoning, row.day)}</small>
        </h2>
      {:else if row.kind === 'branch'}
        <BranchRow
          branch={row}
          unfolded={sieve ? undefined : unfolded(row)}
          ontoggle={() => toggled.set(row.tip, !unfolded(row))}
        />
      {:else}
        <EntryRow
          {campaign}
          entry={row.entry}
          branch={tree.branchOf[row.entry.n]}
          {notes}
          picked={row.entry.n === picked}
          onpick={() => onpick(row.entry.n)}
        />
      {/if}
    {/snippet}
  </VList>
{:else}
  <Empty icon={Search} title={history.from > 0 ? 'Nothing so far' : 'No entry fits'}>
    Try fewer filters, or other words.
    {#snippet actions()}<Button onclick={onclear}>Show everything</Button>{/snippet}
  </Empty>
{/if}

<style>
  h2 {
    padding: var(--space-4) var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-lg);
  }

  small {
    margin-inline-start: var(--space-1);
    font-style: italic;
    font-weight: 400;
  }
</style>
