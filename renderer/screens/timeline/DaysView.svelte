<script lang="ts">
  import { nearestDay } from '../../../src/projections/timeline/navigation';
  import { planOf } from '../../../src/projections/timeline/plan';
  import type { Timeline } from '../../../src/projections/timeline/timeline';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import Band from './band/Band.svelte';
  import DayPanel from './DayPanel.svelte';
  import MarkSprites from './days/MarkSprites.svelte';
  import Month from './month/Month.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const campaign = currentCampaign();
  const today = $derived(campaign.state.today);
  const plan = $derived(planOf(campaign.state));
  const asked = $derived(Number.parseInt(address.param('day') ?? ''));
  let picked = $derived(Number.isNaN(asked) ? today : nearestDay(asked));

  const onpick = (day: number): void => void (picked = nearestDay(day));

  shortcut({ keys: ['t'], does: 'Go to today', run: () => onpick(today) });
</script>

<MarkSprites />
<div class="days">
  <div class="band"><Band {timeline} {plan} {picked} {onpick} /></div>
  <Month {timeline} {plan} {picked} {onpick} />
  <div class="day"><DayPanel {timeline} {plan} {picked} /></div>
</div>

<style>
  .days {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3) var(--space-4);
  }

  @media (width >= 56rem) {
    .days {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(16rem, 26%);
    }

    .band {
      grid-column: 1 / -1;
    }
  }

  @media (width >= 75rem) {
    .band {
      grid-column: 1;
    }

    .day {
      position: sticky;
      top: var(--space-4);
      grid-area: 1 / 2 / 3;
    }
  }
</style>
