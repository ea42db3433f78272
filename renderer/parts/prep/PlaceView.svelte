<!-- @component What a place offers to a party that has just reached it. -->
<script lang="ts">
  import Store from '@lucide/svelte/icons/store';
  import type { PlaceChoice } from '../../../src/engine/prep/cues';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, Checkbox, keepDraft, NumberField } from '../../ui';
  import RestockDialog from '../dialogs/RestockDialog.svelte';
  import ChoiceForm from '../question/ChoiceForm.svelte';
  import Aloud from './Aloud.svelte';
  import ForTheDm from './ForTheDm.svelte';

  let { choice }: { choice: PlaceChoice } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft(
    'place',
    () => ({ water: choice.suggested.water, stay: false, nights: 1 as number | undefined }),
    { about: () => choice.key, outlivesSubmit: true },
  );
  let shopping = $state(false);

  const { offers } = $derived(choice);
  const page = $derived(pageById(campaign.state, choice.page));
  const staying = $derived(draft.stay && offers.includes('rest'));
</script>

<ChoiceForm
  {draft}
  {choice}
  title={choice.name}
  moment="A place"
  rule="A night here takes the place of the rest of the day. It is a full long rest with supper provided, and the journey goes on by itself the morning after."
  section="places-on-the-road"
  answer={() => ({
    topic: 'place',
    water: draft.water,
    nights: staying ? (draft.nights ?? NaN) : 0,
  })}
>
  {#if page}
    <Aloud writing={page.about} />
    <ForTheDm writing={page.secrets} />
  {/if}
  {#if offers.includes('rest')}
    <div class="row stay">
      <Checkbox label="Rest here in safety" bind:checked={draft.stay} />
      {#if staying}<NumberField
          label="Nights"
          name="answer.nights"
          bind:value={draft.nights}
        />{/if}
    </div>
  {:else if page?.offers?.includes('rest')}
    <p class="muted">The party can rest here at dawn, or while the journey is halted.</p>
  {/if}
  {#if offers.includes('water')}
    <Checkbox label="Fill up with fresh water" bind:checked={draft.water} />
  {/if}
  {#if offers.includes('market')}
    <div><Button small icon={Store} onclick={() => (shopping = true)}>Go to market</Button></div>
  {/if}
</ChoiceForm>
{#if shopping}<RestockDialog onclose={() => (shopping = false)} />{/if}

<style>
  .stay {
    --gap: var(--space-4);
    align-items: end;
  }

  .stay :global(input:not([type='checkbox'])) {
    width: 4.5rem;
  }
</style>
