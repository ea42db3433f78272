<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import { dateText } from '../../../../src/model/calendar/reckoning';
  import { daySummary } from '../../../../src/projections/timeline/marks';
  import { withPlan } from '../../../../src/projections/timeline/plan';
  import {
    centred,
    columnDays,
    filled,
    panned,
    showing,
    wholeView,
    zoomed,
  } from '../../../../src/projections/timeline/view';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { loaded } from '../../../parts/timeline/loading.svelte';
  import { Button, Segmented } from '../../../ui';
  import type { DaysProps } from '../days/days';
  import { stepFor } from '../days/stepping';
  import { gestures } from './gestures';
  import Lanes from './Lanes.svelte';
  import { scaleOf } from './scale';

  let { timeline, plan, picked, onpick }: DaysProps = $props();

  const ZOOMS = { Day: 1, Week: 7, Month: 30, Season: 91, Year: 365 };
  const OPTIONS = [...Object.keys(ZOOMS), 'All'].map((value) => ({ value, label: value }));

  const campaign = currentCampaign();
  const { reckoning, today } = $derived(campaign.state);
  const first = $derived(timeline.totals.first);
  const last = $derived(Math.max(timeline.totals.last, today + plan.roads.size - 1));
  const whole = $derived(wholeView(first, last));
  let view = $state.raw(untrack(() => showing(opening(), picked)));
  let width = $state(0);

  /** A month that ends a little after the plan does, since the past has more to show. */
  function opening(): typeof whole {
    if (whole.days <= ZOOMS.Month) return centred((first + last) / 2, Math.max(whole.days, 14));
    return { from: today + Math.min(plan.roads.size + 2, 12) - ZOOMS.Month, days: ZOOMS.Month };
  }

  const scale = $derived(scaleOf(view, width));
  const preset = $derived(
    Object.entries({ All: whole.days, ...ZOOMS }).find(([, days]) => days === view.days)?.[0] ?? '',
  );
  let pointed = $state<number>();
  const spoken = loaded(() => summary(picked, plan));
  const readout = loaded(() => (pointed === undefined ? undefined : summary(pointed, plan)));

  async function summary(date: number, planned: typeof plan): Promise<string> {
    const [day] = withPlan((await timeline.days(date, date)).days, planned, date, date);
    return [dateText(reckoning, date), ...daySummary(day, campaign.name)].join('. ');
  }

  $effect.pre(() => {
    view = showing(
      untrack(() => view),
      picked,
    );
  });

  function zoomTo(name: string): void {
    view = name === 'All' ? whole : filled(picked, ZOOMS[name as keyof typeof ZOOMS], whole);
  }

  function zoomBy(factor: number): void {
    view = showing(zoomed(showing(view, picked), view.days * factor, picked + 0.5, whole), picked);
  }

  function onkeydown(event: KeyboardEvent): void {
    const stride = columnDays(view, 60);
    const days: Record<string, number> = {
      ArrowLeft: picked - stride,
      ArrowDown: picked - stride,
      ArrowRight: picked + stride,
      ArrowUp: picked + stride,
      Home: first,
      End: last,
    };
    const step = stepFor(event, reckoning, picked);
    if (step === undefined) return;
    event.preventDefault();
    onpick(days[event.key] ?? step);
  }

  const handle = gestures({
    pan: (by) => (view = panned(view, by * view.days)),
    zoom: (by, at) => (view = zoomed(view, view.days * by, view.from + at * view.days, whole)),
    point: (at) => (pointed = at === undefined ? at : Math.floor(view.from + at * view.days)),
    pick: (at) => onpick(view.from + at * view.days),
  });

  shortcut({ keys: ['+', '='], does: 'Zoom the band in', run: () => zoomBy(1 / 2) });
  shortcut({ keys: ['-'], does: 'Zoom the band out', run: () => zoomBy(2) });
  shortcut({ keys: ['0'], does: 'Show the whole campaign', run: () => zoomTo('All') });
</script>

<section aria-label="The band">
  <div class="chart">
    {#if width > 0}<Lanes {timeline} {plan} {view} {scale} />{/if}
    <div
      class="glass"
      role="slider"
      tabindex="0"
      aria-label="Day on the band"
      aria-valuemin={Math.min(first, picked)}
      aria-valuemax={Math.max(last, picked)}
      aria-valuenow={picked}
      aria-valuetext={spoken.value}
      bind:clientWidth={width}
      {onkeydown}
      {@attach handle}
    >
      {const box = $derived(scale.box(picked, picked + 1))}
      {#if view.days > 1}<i class="picked" style:left="{box.left}px" style:width="{box.width}px"
        ></i>{/if}
      <i class="ahead" style:left="{scale.box(today + 1, today + 1).left}px"></i>
    </div>
  </div>
  <div class="row">
    <small class="muted">{readout.value ?? 'Drag to move along. Ctrl and the wheel zooms.'}</small>
    <Button
      variant="quiet"
      small
      repeats
      icon={ZoomIn}
      label="Zoom in"
      onclick={() => zoomBy(1 / 2)}
    />
    <Segmented label="Zoom" hideLabel small options={OPTIONS} bind:value={() => preset, zoomTo} />
    <Button
      variant="quiet"
      small
      repeats
      icon={ZoomOut}
      label="Zoom out"
      onclick={() => zoomBy(2)}
    />
  </div>
</section>

<style>
  section {
    padding: var(--space-2) var(--space-3) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .chart {
    --gutter: 5.25rem;
    position: relative;
    min-height: 10rem;
  }

  .glass {
    position: absolute;
    inset: 0 0 0 var(--gutter);
    overflow: hidden;
    cursor: grab;
    touch-action: pan-y;
    user-select: none;
  }

  i {
    position: absolute;
    inset-block: 1.25rem 0;
  }

  .picked {
    min-width: 3px;
    border: 1px solid color-mix(in srgb, var(--accent) 60%, transparent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }

  .ahead {
    inset: 2.3125rem 0 0 auto;
    border-left: 1px dashed var(--accent);
    background: linear-gradient(
      to right,
      color-mix(in srgb, var(--ink) 4%, transparent),
      transparent 12rem
    );
  }

  .row {
    --gap: var(--space-1);
    margin-top: var(--space-1);
  }

  small {
    flex: 1 1 0;
    height: 2lh;
    overflow: hidden;
    align-content: center;
    line-height: 1.15;
    font-size: var(--text-xs);
  }
</style>
