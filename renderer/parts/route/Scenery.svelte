<!-- @component A map-maker's marks along one leg: its country’s, or else the higher the harder the going. -->
<script lang="ts">
  import type { Country } from '../../../src/model/route/country';
  import type { Leg } from '../../../src/model/route/leg';
  import { heightAt } from './trail';

  let { leg, from, to, width }: { leg: Leg; from: number; to: number; width: number } = $props();

  const MARKS = {
    grass: 'M-7 0h14M0 0v-6M-3 0l-2-4M3 0l2-4',
    hills: 'M-13 0q7-14 14 0M-1-4q7-9 13 4M-6-4l2 3',
    trees: 'M-5 0v-4m-5 0 5-12 5 12zM6 1v-3m-4 0 4-9 4 9z',
    peaks: 'M-15 0-4-19 6 0M1-9l5-5 9 14M-4-19l-1 8 3 3-1 6',
    water: 'M-12-6q3-4 6 0t6 0 6 0M-6-1q3-4 6 0t6 0 6 0',
  };
  const BY_COUNTRY: Partial<Record<Country, string>> = {
    forest: MARKS.trees,
    hill: MARKS.hills,
    mountain: MARKS.peaks,
    water: MARKS.water,
    desert: 'M-13 0q9-9 15-5t11 5M2-5q-3 3 0 5',
  };
  const SPACING = 46;

  const mark = $derived.by(() => {
    if (leg.way === 'downstream' || leg.way === 'upstream') return MARKS.water;
    const own = leg.country && BY_COUNTRY[leg.country];
    if (own) return own;
    if (leg.factor >= 5) return MARKS.peaks;
    if (leg.factor >= 2) return MARKS.trees;
    return leg.factor > 1 || leg.difficult ? MARKS.hills : MARKS.grass;
  });
  const count = $derived(Math.floor(((to - from) * width) / SPACING));
</script>

{#each { length: count }, index (index)}
  {const place = $derived(from + ((to - from) * (index + 0.5 + 0.2 * Math.sin(index * 5))) / count)}
  <path d={mark} transform="translate({place * width} {heightAt(place) - 10 - (index % 2) * 5})" />
{/each}

<style>
  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-opacity: 0.75;
  }
</style>
