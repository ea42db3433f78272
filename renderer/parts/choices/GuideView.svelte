<script lang="ts">
  import { characterOf } from '../../../src/model/party/character';
  import { Select } from '../../ui';
  import { castOptions } from '../question/cast';
  import ChoiceForm from '../question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../rule-views/rule-views';

  let { journeyState, choice }: ChoiceProps<'guide'> = $props();

  // svelte-ignore state_referenced_locally
  let who = $state(choice.suggested.who);
  const lost = $derived(characterOf(journeyState.party, journeyState.journey.guide));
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
    options={castOptions(journeyState.party, choice.cast)}
    bind:value={who}
  />
</ChoiceForm>
