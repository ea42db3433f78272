<script lang="ts">
  import { waymarks } from '../../../src/campaign/queries/prep';
  import type { Outlook } from '../../../src/engine/rule-set/rule-set';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { shortDateText } from '../../../src/model/calendar/reckoning';
  import { lengthText } from '../../../src/model/route/length-text';
  import RoutePicture from '../../parts/route/RoutePicture.svelte';

  let { journeyState, outlook }: { journeyState: JourneyState; outlook: Outlook } = $props();

  const { journey, today } = $derived(journeyState);
  const marks = $derived(
    waymarks(journeyState, journey, outlook, {
      first: today - Math.max(1, journey.day) + 1,
      from: today,
    }),
  );
  const [nextCheck] = $derived(outlook.checks);
</script>

<section aria-label="Route">
  <RoutePicture legs={journey.legs} {outlook} {marks} />
  <div>
    <p class="left"><strong>{lengthText(outlook.left, outlook.unit)}</strong> to go</p>
    {#if outlook.offCourse > 0}
      <p class="tag" data-tone="bad">{lengthText(outlook.offCourse, outlook.unit)} off course</p>
    {/if}
    <p class="muted">
      Due {shortDateText(journeyState.reckoning, outlook.arrival)}, if all goes well
    </p>
    {#if nextCheck}
      <p class="muted">Next checks {shortDateText(journeyState.reckoning, nextCheck.day)}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 11.5rem;
    align-items: center;
    gap: var(--space-3);
  }

  div {
    font-size: var(--text-sm);
    line-height: 1.25;
    text-align: end;
  }

  .left {
    font: var(--text-md) / 1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }

  strong {
    font-size: var(--text-xl);
  }
</style>
