<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { Boon } from '../../../src/rules/long/state/messages';
  import { answerTo } from '../../parts/question/answer-draft';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { Checkbox, keepDraft, Select } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'boon'> = $props();

  const draft = keepDraft(
    'boon',
    () => ({
      kind: (choice.saves > 0 ? 'shorten' : 'ease') as Boon['kind'],
      who: choice.cast[0] ?? '',
      hold: false,
    }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ who }) => [who],
    ),
  );
  const { kind, who, hold } = $derived(draft);

  const boon: Boon = $derived(
    kind === 'shorten' ? { kind } : kind === 'ease' ? { kind, who } : { kind, who, hold },
  );
</script>

<ChoiceForm
  {draft}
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
    bind:value={draft.kind}
  />
  {#if kind !== 'shorten'}
    <Select
      label="For whom"
      name="who"
      options={castOptions(journeyState.party, choice.cast)}
      bind:value={draft.who}
    />
  {/if}
  {#if kind === 'inspiration'}
    <Checkbox
      label="Keep it until the player calls for it"
      hint="Otherwise it goes on their first check."
      bind:checked={draft.hold}
    />
  {/if}
</ChoiceForm>
