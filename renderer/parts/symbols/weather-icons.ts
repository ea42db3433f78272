import type { LucideIcon } from '@lucide/svelte';
import Cloud from '@lucide/svelte/icons/cloud';
import CloudDrizzle from '@lucide/svelte/icons/cloud-drizzle';
import CloudFog from '@lucide/svelte/icons/cloud-fog';
import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
import CloudRainWind from '@lucide/svelte/icons/cloud-rain-wind';
import CloudSnow from '@lucide/svelte/icons/cloud-snow';
import Snowflake from '@lucide/svelte/icons/snowflake';
import Sun from '@lucide/svelte/icons/sun';
import ThermometerSun from '@lucide/svelte/icons/thermometer-sun';
import type { Weather } from '../../../src/model/weather/weather';

export const WEATHER_ICONS: Record<Weather, LucideIcon> = {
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
