<script lang="ts">
  import Droplet from '@lucide/svelte/icons/droplet';
  import Wheat from '@lucide/svelte/icons/wheat';
  import { counted, listed } from '../../src/base/phrases';
  import { stockText } from '../../src/campaign/queries/stock';
  import { WEATHER_NAMES } from '../../src/model/weather/weather';
  import type { PlayersView } from '../../src/projections/players/view';
  import { WEATHER_ICONS } from '../parts/symbols/weather-icons';

  let { view }: { view: PlayersView } = $props();

  const {
    date,
    almanac,
    weather,
    journey,
    rations,
    daysOfFood,
    stocks = [],
    followers = [],
  } = $derived(view);
  const water = $derived(stocks.find(({ pool }) => pool === 'water'));
  const baggage = $derived([
    ...stocks.filter((stock) => stock !== water).map((stock) => stockText(stock)[0]),
    ...(followers.length > 0 ? [`With ${listed(followers)}`] : []),
  ]);
</script>

<header>
  <div class="when">
    <h1 class={{ long: date.length > 22 }}>
      {#if journey?.day}<span>Day {journey.day} ·</span>{/if}
      {date}
    </h1>
    <p class="where">
      {#if journey}
        {#if journey.halted}<span class="tag" data-tone="info">Halted</span>{/if}
        <bdi class="truncate">{journey.place}</bdi>
        <bdi class="truncate muted">{journey.name}</bdi>
      {:else}
        Between journeys
      {/if}
    </p>
    <p class="almanac truncate muted">{almanac}</p>
  </div>
  {#if weather}
    {const Sky = $derived(WEATHER_ICONS[weather])}
    <p class="sign">
      <Sky strokeWidth={1.3} aria-hidden="true" />
      <strong>{WEATHER_NAMES[weather]}</strong>
    </p>
  {/if}
  {#if !view.foodOff}
    <p class="sign" data-tone={daysOfFood === 0 ? 'bad' : undefined}>
      <Wheat strokeWidth={1.3} aria-hidden="true" />
      <strong>
        {stockText({ pool: 'rations', name: '', amount: rations, days: daysOfFood })[0]}
      </strong>
      <span class="muted">{counted(rations, 'ration')}</span>
    </p>
  {/if}
  {#if water}
    <p class="sign" data-tone={water.days === 0 ? 'bad' : undefined}>
      <Droplet strokeWidth={1.3} aria-hidden="true" />
      <strong>{stockText(water)[0]}</strong>
      <span class="muted">{stockText(water)[1]}</span>
    </p>
  {/if}
</header>
{#if baggage.length > 0}<p class="baggage almanac truncate">{baggage.join(' · ')}</p>{/if}

<style>
  header {
    display: flex;
    align-items: start;
    gap: var(--space-6);
    padding-bottom: var(--space-2);
    border-bottom: 0.2rem double var(--line-strong);
  }

  .when {
    flex: 1;
    min-width: 0;
  }

  h1 {
    max-height: 2.2em;
    overflow: hidden;
    font-size: 2.5rem;
    line-height: 1.1;
  }

  h1.long {
    font-size: var(--text-2xl);
  }

  h1 span {
    color: var(--accent);
  }

  .where {
    display: flex;
    align-items: baseline;
    gap: var(--space-3);
    font: 600 var(--text-xl) / 1.25 var(--serif);
  }

  .where .muted,
  .almanac {
    padding-inline-end: 0.1em;
    font: italic var(--text-lg) / 1.25 var(--serif);
  }

  .baggage {
    flex: none;
    margin-block: calc(-1 * var(--space-2));
  }

  .tag {
    align-self: center;
    font-size: var(--text-md);
  }

  .sign {
    display: grid;
    justify-items: center;
    padding-top: var(--space-1);
    line-height: 1.15;
    white-space: nowrap;
  }

  .sign :global(svg) {
    width: 2.6rem;
    height: 2.6rem;
    color: var(--tone, var(--accent));
  }

  strong {
    color: var(--tone);
    font-family: var(--serif);
    font-size: var(--text-xl);
  }
</style>
