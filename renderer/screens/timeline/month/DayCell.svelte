<script lang="ts">
  import { cutTo } from '../../../../src/base/phrases';
  import type { GridDay } from '../../../../src/model/calendar/grid';
  import { isNewOrFull } from '../../../../src/model/calendar/moons';
  import { dateText, moonsOn } from '../../../../src/model/calendar/reckoning';
  import type { Day } from '../../../../src/projections/timeline/index/rows';
  import { toTenths } from '../../../../src/model/route/leg';
  import { daySummary, marksOf } from '../../../../src/projections/timeline/marks';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import MarkIcon from '../days/MarkIcon.svelte';
  import Moons from '../days/Moons.svelte';

  interface Props {
    place: GridDay;
    day?: Day;
    /** The day to its left, whose ribbon it may carry on. */
    before?: Day;
    colspan?: number;
    picked: boolean;
    onclick: () => void;
  }

  let { place, day, before, colspan, picked, onclick }: Props = $props();

  const campaign = currentCampaign();
  const { reckoning, today } = $derived(campaign.state);
  const moons = $derived(moonsOn(reckoning, place.day).filter(isNewOrFull));
  const marks = $derived(marksOf(day, campaign.name));
  const road = $derived(day?.road);
  const leg = $derived(road?.legs.at(-1));
  const carriesOn = $derived(
    before?.road?.journey === road?.journey && before?.road?.legs.at(-1) === leg,
  );
  const words = $derived(
    [
      dateText(reckoning, place.day),
      ...daySummary(day, campaign.name),
      ...moons.map(({ name, phase }) => `${name} ${phase}`),
    ].join('. '),
  );
</script>

<td
  role="gridcell"
  class={{ festival: place.festival, ahead: place.day > today }}
  {colspan}
  tabindex={picked ? 0 : -1}
  aria-selected={picked}
  aria-current={place.day === today ? 'date' : undefined}
  title={words}
  {onclick}
>
  <span class="visually-hidden">{words}</span>
  <div class="face" aria-hidden="true">
    <div class="top">
      <bdi class="date truncate">{place.label}</bdi>
      {#each moons as moon, index (index)}<Moons moons={[moon]} />{/each}
      <span class="push"></span>
      {#each marks as { kind } (kind)}<MarkIcon {kind} />{/each}
    </div>
    {#if !road && day?.notes?.[0]}
      <bdi class="note truncate">{cutTo(day.notes[0].text, 80)}</bdi>
    {/if}
    {#if road}
      <div class={['ribbon', { planned: road.planned, carriesOn }]}>
        {#if !carriesOn}<bdi class="truncate">{leg}</bdi>{/if}
        {#if day?.miles}<span class="miles">{toTenths(day.miles)} mi</span>{/if}
      </div>
    {/if}
  </div>
</td>

<style>
  td {
    position: relative;
    /* Any height lets the face fill the cell. */
    height: 1px;
    padding: 0;
    border: 1px solid var(--line);
    background: var(--paper-raised);
    cursor: pointer;
  }

  .ahead {
    background: color-mix(in oklab, var(--paper-raised) 35%, var(--paper));
  }

  td:hover {
    background: var(--paper-sunk);
  }

  .festival {
    background: var(--warn-wash);
    font-style: italic;
  }

  [aria-selected='true'] {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }

  td:focus-visible {
    outline: 3px solid var(--info);
    outline-offset: -2px;
  }

  .face {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    height: 100%;
    min-height: clamp(2.375rem, (100vh - 33rem) / 5.5, 5rem);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 2px;
    padding: 2px 0.3125rem;
  }

  .note {
    padding: 0 0.3125rem 2px;
    color: var(--info);
    font: italic 0.8125rem / 1.1 var(--serif);
  }

  .date {
    padding-inline-end: 2px;
    font-family: var(--serif);
    font-weight: 600;
    line-height: 1.1;
  }

  td:not(.festival) .date {
    flex: none;
  }

  [aria-current] .date {
    margin-inline-start: -2px;
    padding-inline: 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }

  .miles {
    flex: none;
    margin-inline-start: auto;
    font-weight: 400;
  }

  .ribbon {
    display: flex;
    gap: 2px;
    min-height: 1rem;
    margin-inline: 2px -1px;
    padding-inline: 0.25rem;
    border-start-start-radius: 0.5rem;
    background: var(--good-wash);
    box-shadow: 0 -2px var(--good) inset;
    color: var(--good);
    font: 600 0.6875rem / 0.875rem var(--sans);
  }

  .carriesOn {
    margin-inline-start: 0;
    border-radius: 0;
  }

  .planned {
    border-bottom: 2px dashed var(--line-strong);
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
</style>
