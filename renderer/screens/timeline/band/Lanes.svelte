<!-- @component All that the band draws. The month and the day's panel say the same in words. -->
<script lang="ts">
  import { DEADLY_EXHAUSTION } from '../../../../src/model/party/exhaustion';
  import type { Column } from '../../../../src/projections/timeline/columns';
  import { toTenths } from '../../../../src/model/route/leg';
  import { columnDays, daysShown, type View } from '../../../../src/projections/timeline/view';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';
  import type { DaysProps } from '../days/days';
  import Almanac from './Almanac.svelte';
  import { drawingOf, TILE } from './drawing';
  import Lane from './Lane.svelte';
  import Marks from './Marks.svelte';
  import Measure from './Measure.svelte';
  import type { Scale } from './scale';
  import Spans from './Spans.svelte';

  let {
    timeline,
    plan,
    view,
    scale,
  }: Pick<DaysProps, 'timeline' | 'plan'> & { view: View; scale: Scale } = $props();

  const campaign = currentCampaign();
  const { today, party, reckoning } = $derived(campaign.state);
  const size = $derived(columnDays(view, Math.min(scale.width / 3, 320)));
  const { from, to } = $derived(daysShown(view, size));

  const { from: start, to: end } = $derived(daysShown(view, TILE * size));
  const drawn = loaded((signal) =>
    drawingOf(timeline, plan, { from: start, to: end, size, today }, signal),
  );
  const lane = $derived({
    scale,
    columns: drawn.value?.columns ?? [],
    size: drawn.value?.size ?? 1,
  });
  const most = (of: (column: Column) => number | undefined, least: number): number =>
    Math.max(least, ...lane.columns.map((column) => of(column) ?? 0));
  const cast = $derived(
    party.filter(
      ({ id, dead, presence }) =>
        (!dead && presence !== 'left') ||
        lane.columns.some(
          ({ levels, deaths }) => (levels && id in levels.exhaustion) || deaths.includes(id),
        ),
    ),
  );
</script>

<div aria-hidden="true" aria-busy={drawn.busy}>
  <Almanac {reckoning} {scale} {from} {to} {size} {today} />
  <Lane label="Sessions" height={18}>
    <Spans look="session" {scale} spans={drawn.value?.sessions} />
  </Lane>
  <Lane label="Journeys" height={20}>
    <Spans look="journey" {scale} spans={drawn.value?.journeys} />
  </Lane>
  <Lane label="Legs" height={17}><Spans look="leg" {scale} spans={drawn.value?.legs} /></Lane>
  <Measure
    label={lane.size > 1 ? 'Miles a day' : 'Miles'}
    {...lane}
    bars
    height={26}
    tone="good"
    most={most(({ miles }) => miles, 20)}
    value={({ miles }) => (miles ? toTenths(miles) : undefined)}
  />
  <Marks label="Encounters" tone="bad" kinds={['encounter', 'checks']} {...lane} />
  {#if campaign.state.lastPrepared > 0}
    <Marks label="Prepared" tone="warn" kinds={['prepared', 'scene']} {...lane} />
  {/if}
  <Marks label="Lost time" tone="warn" kinds={['lost']} {...lane} />
  <Marks label="Rests" tone="good" kinds={['rest', 'camp']} {...lane} />
  {#if timeline.totals.downtime > 0}
    <Marks label="Downtime" tone="info" kinds={['downtime']} {...lane} />
  {/if}
  <Marks label="Notes" tone="info" kinds={['note']} {...lane} />
  {#if timeline.totals.contests > 0}<Marks
      label="Contests"
      tone="warn"
      kinds={['contest']}
      {...lane}
    />{/if}
  <div class="levels">
    {#if cast.length > 0}<p class="eyebrow">Exhaustion</p>{/if}
    {#each cast as { id, name } (id)}
      <Measure
        label={name}
        {...lane}
        height={14}
        tone="bad"
        most={DEADLY_EXHAUSTION - 1}
        value={({ levels }) => levels?.exhaustion[id]}
        dies={({ deaths }) => deaths.includes(id)}
      />
    {/each}
  </div>
  <Measure
    label="Rations"
    {...lane}
    height={26}
    tone="warn"
    most={most(({ levels }) => levels?.rations, 10)}
    value={({ levels }) => levels?.rations}
    sayZero
  />
  {#if lane.columns.some(({ levels }) => levels?.water !== undefined)}
    <Measure
      label="Water"
      {...lane}
      height={26}
      tone="info"
      most={most(({ levels }) => levels?.water, 10)}
      value={({ levels }) => levels?.water}
      sayZero
    />
  {/if}
</div>

<style>
  .levels {
    position: relative;
    margin-top: 3px;
    padding-top: 2px;
    border-top: 3px double var(--line);
  }

  .eyebrow {
    font-size: 0.625rem;
    line-height: 1.2;
  }
</style>
