<!-- @component Takes the open question's place between journeys, and while one is halted. -->
<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import BedDouble from '@lucide/svelte/icons/bed-double';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Route from '@lucide/svelte/icons/route';
  import Skull from '@lucide/svelte/icons/skull';
  import Users from '@lucide/svelte/icons/users';
  import { spentWords } from '../../../src/campaign/words/store-words';
  import type { State } from '../../../src/engine/state/state';
  import { adventurers, mouths } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import PassDaysDialog from '../../parts/dialogs/PassDaysDialog.svelte';
  import RestockDialog from '../../parts/dialogs/RestockDialog.svelte';
  import ExploreDialog from '../../parts/hexes/ExploreDialog.svelte';
  import { Button, Card, Empty, formState, Notice } from '../../ui';

  let { state: now }: { state: State } = $props();

  const campaign = currentCampaign();
  const resuming = formState();
  let opened = $state<'rest' | 'wait' | 'restock' | 'explore'>();

  const ending = $derived(
    campaign.recent
      .flatMap(({ events }) => events)
      .findLast((event) => event.type === 'JourneyEnded'),
  );
  const title = $derived.by(() => {
    if (ending?.how === 'arrived') return 'The party has arrived';
    return now.journeys > 0 ? 'Where to next?' : 'The road is waiting';
  });

  const onclose = (): void => (opened = undefined);
  const resume = (): Promise<boolean> =>
    resuming.run(() => campaign.give({ type: 'ResumeJourney' }));
</script>

<Card class="next-steps">
  {#if adventurers(now.party).length === 0 && ending?.how === 'perished'}
    <Empty title="Nobody is left" icon={Skull}>
      The journey ends here, and the journal tells how. If it should have gone otherwise, undo or
      contest a roll. The Party screen takes a new party, or brings the dead back to life.
      {#snippet actions()}
        <Button variant="primary" href={hrefTo('journal')}>Read the journal</Button>
        <Button href={hrefTo('party')}>Go to the party</Button>
      {/snippet}
    </Empty>
  {:else if adventurers(now.party).length === 0}
    <Empty title="Who is travelling?" icon={Users}>
      A journey needs at least one living character. A name is enough to start with.
      {#snippet actions()}
        <Button variant="primary" href={hrefTo('party')}>Add the party</Button>
      {/snippet}
    </Empty>
  {:else if now.journey}
    <Empty title="The journey is halted" icon={Footprints}>
      It goes on from just where it stopped.
      {#snippet actions()}
        <Button variant="primary" onclick={resume}>Resume the journey</Button>
      {/snippet}
    </Empty>
  {:else}
    <Empty {title} icon={Route}>
      Lay out the legs of a route, or pick one that you have saved, and set out.
      {#snippet actions()}
        <Button variant="primary" href={hrefTo('plan')}>Plan a journey</Button>
        {#if now.grids?.length}<Button onclick={() => (opened = 'explore')}>Explore</Button>{/if}
      {/snippet}
    </Empty>
  {/if}
  {#if !now.journey && ending?.spent}<p class="spent muted">
      The journey cost {spentWords(ending.spent)}.
    </p>{/if}
  {#if resuming.message}<Notice tone="bad">{resuming.message}</Notice>{/if}
  {#if mouths(now.party).length > 0}
    <h3 class="eyebrow">Meanwhile</h3>
    <div class="columns">
      <Button icon={BedDouble} onclick={() => (opened = 'rest')}>Rest somewhere safe</Button>
      <Button icon={Hourglass} onclick={() => (opened = 'wait')}>Let days pass</Button>
      <Button icon={Backpack} onclick={() => (opened = 'restock')}>Restock</Button>
      <Button icon={BookOpen} href={hrefTo('journal')}>Read the journal</Button>
    </div>
  {/if}
</Card>
{#if opened === 'restock'}
  <RestockDialog {onclose} />
{:else if opened === 'explore'}
  <ExploreDialog {onclose} />
{:else if opened}
  <PassDaysDialog resting={opened === 'rest'} {onclose} />
{/if}

<style>
  .spent {
    text-align: center;
  }

  .columns {
    --column: max(10rem, 40%);
    --gap: var(--space-2);
  }

  :global(.next-steps) {
    overflow-y: auto;
  }
</style>
