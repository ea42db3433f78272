<script lang="ts">
  import { DUTIES } from '../../../src/rules/long/steps/roles';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { Select } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'huntsman'> = $props();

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
      ...castOptions(journeyState.party, choice.cast, DUTIES.huntsman.skills),
      { value: null, label: 'Nobody' },
    ]}
    bind:value={who}
  />
</ChoiceForm>
