<!-- @component The trip as a picture, and the days on which dice will be rolled. -->
<script lang="ts">
  import { waymarks } from '../../../src/campaign/queries/prep';
  import type { Prospect } from '../../../src/campaign/queries/prospect';
  import { seasonOn, shortDateText, type Reckoning } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import RoutePicture from '../../parts/route/RoutePicture.svelte';

  interface Props {
    name: string;
    prospect: Prospect;
    reckoning: Reckoning;
    /** The calendar whose seasons the rules go by. */
    seasons: Reckoning;
    /** The campaign's day that is day 1 of the journey. */
    first: number;
  }

  let { name, prospect, reckoning, seasons, first }: Props = $props();

  const { legs, outlook } = $derived(prospect);
  const campaign = currentCampaign();
  const marks = $derived(
    waymarks(campaign.state, { name, legs }, outlook, { first, from: prospect.from }),
  );
</script>

<RoutePicture {legs} {outlook} {marks} />
{#if outlook.checks.length > 0}
  <ol class="plain row" aria-label="Rounds of checks">
    {#each outlook.checks as { day, dc } (day)}
      <li>
        <strong>Day {day - first + 1}, DC {dc}</strong>
        <small class="muted">{shortDateText(reckoning, day)}, {seasonOn(seasons, day)}</small>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    --gap: var(--space-2) var(--space-4);
  }

  li {
    display: grid;
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--info);
    line-height: 1.2;
  }
</style>
