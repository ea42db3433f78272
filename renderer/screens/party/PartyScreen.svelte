<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { adventurers, roster } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { Button, Empty, Page } from '../../ui';
  import CharacterCard from './CharacterCard.svelte';
  import ImportParty from './ImportParty.svelte';
  import NewCharacter from './NewCharacter.svelte';
  import Supplies from './Supplies.svelte';

  const campaign = currentCampaign();
  const { journey } = $derived(campaign.state);
  const party = $derived(roster(campaign.state.party));
  let adding = $state(false);
  let importing = $state(false);

  const showingForm = $derived(adding || party.length === 0);

  shortcut({ keys: ['a'], does: 'Add a character', run: () => (adding = true) });
</script>

<Page title="Party" lede="Who is on the road, in the order in which they eat.">
  {#snippet actions()}
    <Button icon={Import} onclick={() => (importing = true)}>Import</Button>
    {#if !showingForm}
      <Button icon={UserPlus} onclick={() => (adding = true)}>Add a character</Button>
    {/if}
    {#if journey}
      <Button variant="primary" href={hrefTo('play')}>Back to the road</Button>
    {:else if adventurers(party).length > 0}
      <Button variant="primary" href={hrefTo('plan')}>Plan a journey</Button>
    {/if}
  {/snippet}
  <div class={['spread', { showingForm }]}>
    {#if showingForm}
      <NewCharacter
        onadding={() => (adding = true)}
        onclose={party.length > 0 ? () => (adding = false) : undefined}
      />
    {/if}
    {#if party.length === 0}
      <Empty title="Nobody here yet" icon={Users}>
        Type a name and press Enter. Bonuses can wait until you have the sheets to hand, or you can
        import them from Foundry VTT or a spreadsheet.
      </Empty>
    {:else}
      <div class="stack roster">
        <Supplies />
        <div class="cards">
          {#each party as who, index (who.id)}
            <CharacterCard {who} before={party[index - 1]} after={party[index + 1]} />
          {/each}
        </div>
      </div>
    {/if}
  </div>
</Page>
{#if importing}<ImportParty onclose={() => (importing = false)} />{/if}

<style>
  .spread,
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-5);
  }

  .spread {
    align-items: start;
  }

  .roster {
    --gap: var(--space-4);
  }

  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-3);
  }

  @media (width >= 64rem) {
    .showingForm {
      grid-template-columns: 33rem minmax(0, 1fr);
    }
  }
</style>
