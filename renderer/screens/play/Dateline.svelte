<script lang="ts">
  import CloudSun from '@lucide/svelte/icons/cloud-sun';
  import { almanacOf } from '../../../src/campaign/words/almanac';
  import type { State } from '../../../src/engine/state/state';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { WEATHER_NAMES } from '../../../src/model/weather/weather';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { WEATHER_ICONS } from '../../parts/symbols/weather-icons';
  import { Button } from '../../ui';
  import WeatherDialog from './tools/WeatherDialog.svelte';

  let { state: now }: { state: State } = $props();

  let picking = $state(false);
  shortcut({ keys: ['w'], does: 'Weather', run: () => (picking = true) });

  const { journey, reckoning, today, weather } = $derived(now);
  const almanac = $derived(almanacOf(now));
</script>

<div class="dateline">
  <h1>
    {#if journey?.day}<span>Day {journey.day} ·</span>{/if}
    {dateText(reckoning, today)}
  </h1>
  <div>
    <p class="truncate" title={almanac}>
      {#if journey}<bdi>{journey.name}</bdi> ·{/if}
      {almanac}
    </p>
    <Button
      variant="quiet"
      small
      icon={weather ? WEATHER_ICONS[weather] : CloudSun}
      title="Change the weather (W)"
      onclick={() => (picking = true)}
    >
      {weather ? WEATHER_NAMES[weather] : 'Weather'}
    </Button>
  </div>
</div>
{#if picking}<WeatherDialog onclose={() => (picking = false)} />{/if}

<style>
  .dateline {
    flex: 1 1 18rem;
    min-width: 0;
  }

  h1 {
    font-size: 1.75rem;
  }

  span {
    color: var(--accent);
  }

  .dateline > div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }

  p {
    padding-inline-end: 2px;
    color: var(--ink-soft);
    font: italic 1.0625rem / 1.35 var(--serif);
  }
</style>
