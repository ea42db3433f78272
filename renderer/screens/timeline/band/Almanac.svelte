<!-- @component The band's dates, seasons and moons, each in as much detail as there is room for. -->
<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import { fewestDays, sumOver } from '../../../../src/model/calendar/calendar';
  import { isNewOrFull } from '../../../../src/model/calendar/moons';
  import {
    dateOn,
    moonsOn,
    weekdayOn,
    type Reckoning,
  } from '../../../../src/model/calendar/reckoning';
  import { monthSpans, seasonSpans, yearSpans } from '../../../../src/projections/timeline/spans';
  import Moons from '../days/Moons.svelte';
  import Lane from './Lane.svelte';
  import type { Scale } from './scale';
  import Spans from './Spans.svelte';

  interface Props {
    reckoning: Reckoning;
    scale: Scale;
    from: number;
    to: number;
    size: number;
    today: number;
  }

  let { reckoning, scale, from, to, size, today }: Props = $props();

  const MOST_MOONS = 3;

  const { calendar } = $derived(reckoning);
  const { perDay } = $derived(scale);
  const perYear = $derived(perDay * sumOver(calendar.months, fewestDays));
  const perMonth = $derived(perYear / calendar.months.length);
  const days = $derived(
    to - from > 800 ? [] : Array.from({ length: to + 1 - from }, (_, i) => from + i),
  );

  const periods = $derived(
    perMonth >= 110
      ? monthSpans(reckoning, from, to, true)
      : yearSpans(reckoning, from, to, 80 / perDay),
  );
  const dates = $derived.by(() => {
    if (perMonth < 110) return perMonth < 30 ? [] : monthSpans(reckoning, from, to, false);
    const every = perDay >= 16 ? 1 : perDay >= 5 ? 5 : 10;
    return days.flatMap((date) => {
      const { day } = dateOn(reckoning, date);
      const name = [perDay >= 100 && weekdayOn(reckoning, date), day].filter(Boolean).join(' ');
      return day % every ? [] : { from: date + 0.5 - every / 2, to: date + 0.5 + every / 2, name };
    });
  });
  const seasons = $derived(perYear >= 36 ? seasonSpans(reckoning, from, to, size) : []);
  const phases = $derived(days.map((day) => ({ day, moons: moonsOn(reckoning, day) })));

  function moonsOf(index: number): { turn: number; x: number }[] {
    return phases.flatMap(({ day, moons }) => {
      const moon = moons[index] as (typeof moons)[number];
      return perDay >= 16 || isNewOrFull(moon) ? { turn: moon.turn, x: scale.x(day + 0.5) } : [];
    });
  }
</script>

<Lane height={20}><Spans look="period" {scale} spans={periods} /></Lane>
<Lane height={17}>
  <Spans look="date" {scale} spans={dates} />
  {#if perDay >= 16 && today >= from && today <= to}<b style:left="{scale.x(today + 0.5)}px">
      today
    </b>{/if}
</Lane>
{#each calendar.moons.slice(0, MOST_MOONS) as { name, cycle }, index (index)}
  <Lane label={name} height={14}>
    {#if days.length > 0 && cycle * perDay >= 28}
      <Moons width="100%" moons={moonsOf(index)} />
    {:else}<i class="muted">full every {counted(Math.round(cycle), 'day')}</i>{/if}
  </Lane>
{/each}
<Lane label="Season" height={16}><Spans look="season" {scale} spans={seasons} /></Lane>

<style>
  i {
    display: block;
    line-height: 14px;
  }

  b {
    position: absolute;
    top: 1px;
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 14px;
    translate: -50%;
  }
</style>
