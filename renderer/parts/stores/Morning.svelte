<!-- @component What traits and stores add to the first question of a day, under any rules. -->
<script lang="ts">
  import { groundNow } from '../../../src/campaign/queries/stock';
  import { shortageNotices } from '../../../src/campaign/words/store-words';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { countsWater } from '../../../src/engine/stores/water';
  import { Checkbox, Notice } from '../../ui';
  import TraitSwitches from './TraitSwitches.svelte';

  interface Props {
    journeyState: JourneyState;
    hot?: boolean;
    /** Whether the day has a dusk, which takes the switches for the camp. */
    hasDusk?: boolean;
  }

  let { journeyState, hot = $bindable(), hasDusk }: Props = $props();

  const on = $derived(groundNow(journeyState));
</script>

{#each shortageNotices(journeyState) as notice (notice)}<Notice tone="warn">{notice}</Notice>{/each}
{#if countsWater(journeyState) && !on?.hot}
  <Checkbox
    label="A hot day: twice the water"
    bind:checked={() => hot === true, (ticked) => (hot = ticked)}
  />
{/if}
<TraitSwitches state={journeyState} at={hasDusk ? 'dawn' : undefined} />
