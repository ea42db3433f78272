<script lang="ts">
  import { DUTIES } from '../../../src/rules/long/steps/roles';
  import { castOptions } from '../../play/question/cast';
  import ChoiceForm from '../../play/question/ChoiceForm.svelte';
  import { Select } from '../../ui';
  import type { ChoiceProps } from '../rule-views';

  let { trip, choice }: ChoiceProps<'huntsman'> = $props();

  // svelte-ignore state_referenced_locally
  let who = $state(choice.suggested.who);
</script>

<ChoiceForm
  {choice}
  title="The rations have run out"
  rule="Until the party restocks, the Huntsman rolls Survival in each round in place of their other role. A bad failure wears everybody down."
  section="running-out-of-food"
  answer={() => ({ topic: 'huntsman', who })}
>
  <p class="prose">The packs are empty, and nobody is the Huntsman. Who hunts?</p>
  <Select
    label="Huntsman"
    name="who"
    options={[
      ...castOptions(trip.party, choice.cast, DUTIES.huntsman.skills),
      { value: null, label: 'Nobody' },
    ]}
    bind:value={who}
  />
</ChoiceForm>
