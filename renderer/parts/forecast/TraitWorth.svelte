<!-- @component How the trip would go without each of the party's traits. -->
<script lang="ts">
  import type { Shift, Worth } from '../../../src/forecast/worth';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { chanceText } from '../roll/chance';

  let { worth }: { worth: Worth[] } = $props();

  const { name } = currentCampaign();
  const MOST_TOLD = 3;

  function shiftText({ measure, without, with: whole }: Shift): string {
    const trips = `in ${chanceText(without)} of trips, not ${chanceText(whole)}`;
    const more = (up: string, down: string): string =>
      `${Math.abs(without - whole).toFixed(1)} ${without > whole ? up : down}`;
    const texts: Record<typeof measure, string> = {
      death: `a death ${trips}`,
      hunger: `hunger ${trips}`,
      thirst: `thirst ${trips}`,
      surprise: `a surprise ${trips}`,
      arrival: more('days longer', 'days shorter'),
      encounters: more('more encounters', 'fewer encounters'),
      exhaustion: more('more levels of exhaustion each', 'fewer levels of exhaustion each'),
      rations: more('more rations used', 'fewer rations used'),
      water: more('more gallons used', 'fewer gallons used'),
    };
    return texts[measure];
  }
</script>

<section aria-label="What each trait is worth">
  <h3 class="eyebrow">What each trait is worth</h3>
  <ul class="plain">
    {#each worth as { who, name: trait, shifts } (`${who}/${trait}`)}
      <li>
        <strong>Without <bdi>{trait}</bdi></strong>
        <span class="muted">(<bdi>{name(who)}</bdi>)</span>:
        {shifts.slice(0, MOST_TOLD).map(shiftText).join('; ') || 'no clear difference'}.
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    font-size: var(--text-sm);
  }
</style>
