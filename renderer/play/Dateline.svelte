<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Cloud from '@lucide/svelte/icons/cloud';
  import CloudDrizzle from '@lucide/svelte/icons/cloud-drizzle';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
  import CloudRainWind from '@lucide/svelte/icons/cloud-rain-wind';
  import CloudSnow from '@lucide/svelte/icons/cloud-snow';
  import CloudSun from '@lucide/svelte/icons/cloud-sun';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import Sun from '@lucide/svelte/icons/sun';
  import ThermometerSun from '@lucide/svelte/icons/thermometer-sun';
  import { dateText, moonsOn, seasonOn, weekdayOn } from '../../src/calendar/reckoning';
  import type { State } from '../../src/campaign/state';
  import { capitalised } from '../../src/phrases';
  import { WEATHER_NAMES, type Weather } from '../../src/weather/weather';
  import { shortcut } from '../shell/shortcuts.svelte';
  import { Button } from '../ui';
  import WeatherDialog from './actions/WeatherDialog.svelte';

  let { state: now }: { state: State } = $props();

  const ICONS: Record<Weather, LucideIcon> = {
    heat: ThermometerSun,
    clear: Sun,
    cloudy: Cloud,
    fog: CloudFog,
    rain: CloudDrizzle,
    downpour: CloudRainWind,
    storm: CloudLightning,
    snow: CloudSnow,
    blizzard: Snowflake,
  };

  let picking = $state(false);
  shortcut({ keys: ['w'], does: 'Weather', run: () => (picking = true) });

  const { journey, reckoning, today, weather } = $derived(now);
  const almanac = $derived(
    [
      weekdayOn(reckoning, today),
      capitalised(seasonOn(journey?.seasons ?? reckoning, today)),
      ...moonsOn(reckoning, today).map(({ name, phase }) => `${name} ${phase}`),
    ]
      .filter(Boolean)
      .join(' · '),
  );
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
      icon={weather ? ICONS[weather] : CloudSun}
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
