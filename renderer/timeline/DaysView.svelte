<script lang="ts">
  import { nearestDay } from '../../src/timeline/leaf';
  import { planOf } from '../../src/timeline/plan';
  import type { Timeline } from '../../src/timeline/timeline';
  import { currentCampaign } from '../campaign/current.svelte';
  import { address } from '../shell/router.svelte';
  import { shortcut } from '../shell/shortcuts.svelte';
  import Band from './band/Band.svelte';
  import DayPanel from './DayPanel.svelte';
  import Month from './Month.svelte';

  let { timeline }: { timeline: Timeline } = $props();

  const campaign = currentCampaign();
  const today = $derived(campaign.state.today);
  const plan = $derived(planOf(campaign.state));
  const asked = $derived(Number.parseInt(address.param('day') ?? ''));
  let picked = $derived(Number.isNaN(asked) ? today : nearestDay(asked));

  const onpick = (day: number): void => void (picked = nearestDay(day));

  shortcut({ keys: ['t'], does: 'Go to today', run: () => onpick(today) });
</script>

<Band {timeline} {plan} {picked} {onpick} />
<div class="below">
  <Month {timeline} {plan} {picked} {onpick} />
  <DayPanel {timeline} {plan} {picked} />
</div>

<style>
  .below {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(15rem, 32%);
    align-items: start;
    gap: var(--space-4);
  }

  @media (width < 56rem) {
    .below {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
