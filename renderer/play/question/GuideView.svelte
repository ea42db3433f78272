<script lang="ts">
  import { characterOf } from '../../../src/model/party/character';
  import type { ChoiceProps } from '../../rules/rule-views';
  import { Select } from '../../ui';
  import { castOptions } from './cast';
  import ChoiceForm from './ChoiceForm.svelte';

  let { trip, choice }: ChoiceProps<'guide'> = $props();

  // svelte-ignore state_referenced_locally
  let who = $state(choice.suggested.who);
  const lost = $derived(characterOf(trip.party, trip.journey.guide));
</script>

<ChoiceForm
  {choice}
  title="A new Guide"
  rule="The party always has exactly one Guide. Whoever takes over gives up any other role."
  section="who-travels"
  answer={() => ({ topic: 'guide', who })}
>
  <p class="prose">
    <bdi>{lost.name}</bdi>
    {lost.dead ? 'is dead' : 'can no longer guide the party'}. Who leads the way now?
  </p>
  <Select
    label="Guide"
    name="who"
    options={castOptions(trip.party, choice.cast)}
    bind:value={who}
  />
</ChoiceForm>
