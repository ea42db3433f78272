<!-- @component The virtual list: it heads the days, follows the picked row, and keeps its place. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { dateText, weekdayOn, type Reckoning } from '../../../../src/model/calendar/reckoning';
  import {
    entryRowNear,
    rowKey,
    type DayRow,
    type HistoryRow,
  } from '../../../../src/projections/history/rows';

  interface Props {
    rows: HistoryRow[];
    /** The picked row's place, or -1. */
    at: number;
    /** Whether to go to the newest rows if none is picked. */
    toEnd: boolean;
    /** Changes when older rows have been put in front. */
    from: number;
    reckoning: Reckoning;
    onkeydown: (event: KeyboardEvent) => void;
    children: Snippet<[Exclude<HistoryRow, DayRow>]>;
  }

  let { rows, at, toEnd, from, reckoning, onkeydown, children: drawn }: Props = $props();

  let list = $state<VListHandle>();
  /** The row at the top, and how far it has scrolled out of sight. */
  let top = $state.raw<{ row: HistoryRow | undefined; by: number; day: number | undefined }>();
  /** Whether the DM has scrolled since a row was last picked. */
  let strayed = false;

  /** Virtua gives up on a scroll if the rows are slow to be measured, so it is seen through here. */
  let seeking = false;

  const picked = $derived(rows[at]);

  $effect(() => {
    void picked;
    strayed = false;
  });

  $effect(() => {
    const scroller = list;
    void [picked, at];
    untrack(() => scroller && place(scroller));
  });

  function place(scroller: VListHandle): void {
    seeking = (at >= 0 || toEnd) && !inSight(scroller);
    const kept = strayed && top?.row && rowKey(top.row);
    const index = kept
      ? rows.findLastIndex((row) => row.kind === top?.row?.kind && rowKey(row) === kept)
      : -1;
    if (index >= 0) scroller.scrollToIndex(index, { offset: top?.by });
    else if (at >= 0) bringIntoView(scroller);
    else if (toEnd) scroller.scrollToIndex(rows.length - 1, { align: 'end' });
  }

  function inSight(scroller: VListHandle): boolean {
    const index = at >= 0 ? at : rows.length - 1;
    const below = scroller.getItemOffset(index) - scroller.getScrollOffset();
    return below < scroller.getViewportSize() && below + scroller.getItemSize(index) > 0;
  }

  function seekOn(): void {
    if (list && seeking && !strayed && !inSight(list)) place(list);
    else seeking = false;
  }

  function bringIntoView(scroller: VListHandle): void {
    // The row above is brought in too, as the day's name lies over the top of the list.
    const above = Math.max(0, at - 1);
    const distance = scroller.getItemOffset(above) - scroller.getScrollOffset();
    const near = Math.abs(distance) < 1.5 * scroller.getViewportSize();
    scroller.scrollToIndex(near && distance < 0 ? above : at, {
      align: near ? 'nearest' : 'center',
    });
  }

  function noteTop(offset: number): void {
    if (!list) return;
    const index = list.findItemIndex(offset);
    const day = offset > 0 ? entryRowNear(rows, index - 1, 1)?.day : undefined;
    top = { row: rows[index], by: offset - list.getItemOffset(index), day };
  }

  function stray(): void {
    strayed = true;
  }

  function takeFocus(region: HTMLElement): void {
    if (document.activeElement?.matches('body, main')) region.focus({ preventScroll: true });
  }
</script>

{#snippet date(day: number)}
  {dateText(reckoning, day)} <small class="muted">{weekdayOn(reckoning, day)}</small>
{/snippet}

<div role="presentation" {onkeydown} onkeyup={stray} onwheel={stray} onpointerdown={stray}>
  <!-- Made anew for older rows, because virtua's own `shift` takes quadratic time. -->
  {#key from}
    <VList
      bind:this={list}
      data={rows}
      getKey={rowKey}
      itemSize={44}
      role="region"
      aria-label="Entries"
      tabindex={0}
      onscroll={noteTop}
      onscrollend={seekOn}
      {@attach takeFocus}
    >
      {#snippet children(row)}
        {#if row.kind === 'day'}<h2>{@render date(row.day)}</h2>{:else}{@render drawn(row)}{/if}
      {/snippet}
    </VList>
  {/key}
  {#if top?.day !== undefined}<p aria-hidden="true">{@render date(top.day)}</p>{/if}
</div>

<style>
  div {
    position: relative;
  }

  h2,
  p {
    padding: var(--space-4) var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
    font: 600 var(--text-lg) / 1.15 var(--serif);
  }

  p {
    position: absolute;
    inset: 0 var(--space-4) auto 0;
    padding-top: var(--space-1);
    background: var(--paper);
    pointer-events: none;
  }

  small {
    margin-inline-start: var(--space-1);
    font-style: italic;
    font-weight: 400;
  }
</style>
