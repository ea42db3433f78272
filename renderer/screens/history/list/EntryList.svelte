<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { SvelteMap } from 'svelte/reactivity';
  import { entryWords } from '../../../../src/campaign/words/entry-words';
  import {
    descendsFrom,
    namingOn,
    type Branch,
  } from '../../../../src/projections/history/branches';
  import { sieveFor, type Filter } from '../../../../src/projections/history/filter';
  import { entryRowNear, firstOnDay, rowsOf } from '../../../../src/projections/history/rows';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { notesNow } from '../../../../src/projections/history/versions';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { announce, Button, Empty } from '../../../ui';
  import type { History } from '../model/history.svelte';
  import BranchRow from './BranchRow.svelte';
  import EntryRow from './EntryRow.svelte';
  import RowScroller from './RowScroller.svelte';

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

  const { tree } = $derived(history);
  const { reckoning } = $derived(campaign.state);
  const sieve = $derived(sieveFor(filter, history.survey, campaign.state));
  const notes = $derived(notesNow(tree));
  const pickedOn = $derived(picked === undefined ? undefined : tree.branchOf[picked]);
  const rows = $derived(rowsOf(tree, { sieve, unfolded }));
  const at = $derived(rows.findLastIndex((row) => row.kind === 'entry' && row.n === picked));
  const dayStart = $derived(
    day === undefined ? undefined : firstOnDay(tree, day, history.from === 0),
  );

  function unfolded(branch: Branch): boolean {
    const wanted = branch.own.length <= SHORT_BRANCH || descendsFrom(pickedOn, branch);
    return toggled.get(branch.tip) ?? wanted;
  }

  $effect(() => {
    if (dayStart !== undefined) onpick(dayStart);
  });

  function move(event: KeyboardEvent): void {
    const by = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key as 'ArrowUp' | 'ArrowDown'];
    if (!by) return;
    event.preventDefault();
    const next = at < 0 ? entryRowNear(rows, rows.length, -1) : entryRowNear(rows, at, by);
    if (!next) return;
    onpick(next.n);
    void speak(next);
  }

  async function speak({ n, entry }: Listed): Promise<void> {
    // If it cannot be read, its row says so.
    const [whole] = entry ? [entry] : await campaign.log.read(n, n + 1).catch(() => []);
    if (whole?.kind === 'entry')
      announce(entryWords(whole, namingOn(tree.branchOf[n], campaign.state)).join(' '));
  }

  shortcut({ keys: ['ArrowUp', 'ArrowDown'], does: 'Pick the entry above or below, in the list' });
</script>

{#if rows.length > 0}
  <RowScroller
    {rows}
    {at}
    {reckoning}
    from={history.from}
    toEnd={picked === undefined || !!sieve}
    onkeydown={move}
  >
    {#snippet children(row)}
      {#if row.kind === 'branch'}
        <BranchRow
          branch={row}
          unfolded={sieve ? undefined : unfolded(row)}
          ontoggle={() => toggled.set(row.tip, !unfolded(row))}
        />
      {:else}
        <EntryRow
          {campaign}
          listed={row}
          branch={tree.branchOf[row.n]}
          {notes}
          picked={row.n === picked}
          onpick={() => onpick(row.n)}
        />
      {/if}
    {/snippet}
  </RowScroller>
{:else}
  <Empty icon={Search} title={history.from > 0 ? 'Nothing so far' : 'No entry fits'}>
    Try fewer filters, or other words.
    {#snippet actions()}<Button onclick={onclear}>Show everything</Button>{/snippet}
  </Empty>
{/if}
