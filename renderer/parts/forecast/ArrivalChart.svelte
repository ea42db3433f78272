<!-- @component How often the party arrived on each day. Spreads with the same `span` line up. -->
<script lang="ts">
  import type { Tally } from '../../../src/forecast/tally';
  import { shortDateText, type Reckoning } from '../../../src/model/calendar/reckoning';
  import { chanceText } from '../roll/chance';
  import { barsOf, type Span } from './arrival-chart';

  let {
    tally,
    span,
    reckoning,
    small = false,
  }: { tally: Tally; span: Span; reckoning: Reckoning; small?: boolean } = $props();

  const bars = $derived(barsOf(tally, span, small ? 16 : 32));
  const tallest = $derived(Math.max(...bars.map(({ share }) => share), 1e-9));
  const date = (day: number): string => shortDateText(reckoning, day);
  const told = $derived(
    bars.map(
      ({ from, to, share }) =>
        `${date(from)}${to === from ? '' : to === Infinity ? ' or later' : ` to ${date(to)}`}: ${chanceText(share)}`,
    ),
  );
</script>

<div
  class={{ small }}
  role="img"
  aria-label="Arrival. {told.filter((_, bar) => bars[bar]?.share).join('; ') || 'Never'}"
>
  <div class="bars">
    {#each bars as { from, share }, bar (from)}
      <span title={told[bar]}>
        {#if bars.length <= 16 && !small && share >= 0.005}<small>{chanceText(share)}</small>{/if}
        <i style:--share={share / tallest}></i>
      </span>
    {/each}
  </div>
  <p class="muted">
    <span>{date(span.from)}</span>
    {#if !small}<span>The day of arrival</span>{/if}
    <span>{date(bars.at(-1)?.from ?? span.to)}{small ? '+' : ' or later'}</span>
  </p>
</div>

<style>
  .bars {
    --tall: 5rem;
    display: flex;
    gap: 2px;
    height: calc(var(--tall) + 1.1rem);
    border-bottom: 1px solid var(--line-strong);
  }

  .small .bars {
    --tall: 2rem;
    height: var(--tall);
  }

  .bars > span {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    min-width: 0;
    font-size: var(--text-xs);
    text-align: center;
  }

  i {
    height: calc(var(--share) * var(--tall));
    border-radius: 2px 2px 0 0;
    background: var(--info);
    forced-color-adjust: none;
  }

  small {
    font-size: inherit;
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-xs);
  }
</style>
