<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { Boon } from '../../../src/rules/long/state/messages';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { Checkbox, Select } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'boon'> = $props();

  // svelte-ignore state_referenced_locally
  let kind = $state<Boon['kind']>(choice.saves > 0 ? 'shorten' : 'ease');
  // svelte-ignore state_referenced_locally
  let who = $state(choice.cast[0] ?? '');
  let hold = $state(false);

  const boon: Boon = $derived(
    kind === 'shorten' ? { kind } : kind === 'ease' ? { kind, who } : { kind, who, hold },
  );
</script>

<ChoiceForm
  {choice}
  title="The plan holds: pick a boon"
  rule="A shorter way saves a day for each pass beyond the failures, but never takes the journey below two thirds of its days. Ease never takes a DC below 5. Inspiration that is not used is lost on arrival."
  section="boons"
  answer={() => ({ topic: 'boon', boon })}
>
  <Options
    label="Boon"
    options={[
      {
        value: 'shorten',
        label: 'A shorter way',
        outcome:
          choice.saves > 0
            ? `Saves ${counted(choice.saves, 'day')}.`
            : 'Would save no days this time.',
      },
      {
        value: 'inspiration',
        label: 'Inspiration',
        outcome: 'One character has advantage on one roll.',
      },
      {
        value: 'ease',
        label: 'Ease',
        outcome: 'One character’s checks are 5 easier, all the way.',
      },
    ] as const}
    bind:value={kind}
  />
  {#if kind !== 'shorten'}
    <Select
      label="For whom"
      name="who"
      options={castOptions(journeyState.party, choice.cast)}
      bind:value={who}
    />
  {/if}
  {#if kind === 'inspiration'}
    <Checkbox
      label="Keep it until the player calls for it"
      hint="Otherwise it goes on their first check."
      bind:checked={hold}
    />
  {/if}
</ChoiceForm>
