<script lang="ts">
  import { capitalised, counted } from '../../../src/base/phrases';
  import { atHand, eaters } from '../../../src/engine/stores/serving';
  import { tooLittleWater } from '../../../src/engine/stores/water';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { MOST_EXTRA_HOURS, PACES } from '../../../src/rules/core/state/messages';
  import { HOUR_MILES, paceOn } from '../../../src/rules/core/state/pace';
  import type { CoreTravelProgress } from '../../../src/rules/core/state/progress';
  import { legOfTheDay } from '../../../src/rules/core/state/route';
  import { dayAhead, morningWarnings } from '../../../src/rules/core/warnings';
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import Morning from '../../parts/stores/Morning.svelte';
  import ServeFirst from '../../parts/stores/ServeFirst.svelte';
  import { Checkbox, keepDraft, Notice, Segmented, Select, TextField } from '../../ui';
  import RoleSeats from './RoleSeats.svelte';

  let { journeyState, choice }: ChoiceProps<'morning', CoreTravelProgress> = $props();

  const plan = keepDraft(
    'morning',
    () => ({ fed: false, ...choice.suggested, reason: '' }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ navigator, lookouts, foragers }) => [navigator, ...lookouts, ...foragers],
    ),
  );

  const on = $derived(legOfTheDay(journeyState.journey));
  const going = $derived(paceOn(journeyState, plan.pace, on));
  const eats = $derived(!isOff(journeyState.journey, 'food'));
  const waiting = $derived(eaters(journeyState, on));
  const short = $derived(
    (eats && !plan.fed && atHand(journeyState, 'rations', on) < waiting.length) ||
      tooLittleWater(journeyState, on),
  );
  const hours = $derived(
    Array.from({ length: MOST_EXTRA_HOURS + 1 }, (_, count) => ({
      value: count,
      label:
        count === 0
          ? 'No forced march'
          : `+${counted(count, 'hour')}, ${count * HOUR_MILES[going]} miles`,
    })),
  );
</script>

<ChoiceForm
  draft={plan}
  {choice}
  title="Dawn"
  rule="The pace and the roles hold all day, and so does the leg on which it dawns. A slow pace gives advantage on the day’s Perception and Survival checks, and a fast one disadvantage. There is one Navigator; the Look-outs roll as a group, and each Forager alone."
  section="paces-and-countries"
  answer={() => ({ ...plan, reason: (plan.fed && plan.reason.trim()) || undefined })}
>
  <div class="row pace">
    <Segmented
      label="Pace"
      hideLabel
      options={[
        ...PACES.map((value) => ({ value, label: capitalised(value) })),
        { value: 'halt' as const, label: 'Stay put' },
      ]}
      bind:value={plan.pace}
    />
    {#if going !== 'halt'}
      <Select label="Forced march" hideLabel options={hours} bind:value={plan.extraHours} />
    {/if}
    <small class="muted">{dayAhead(journeyState, plan.pace)}</small>
  </div>
  <RoleSeats {journeyState} {plan} />
  <Morning {journeyState} bind:hot={plan.hot} />
  {#each morningWarnings(journeyState, plan) as warning (warning)}
    <Notice tone="warn">{warning}</Notice>
  {/each}
  {#if short}
    <ServeFirst
      summary="There may be too little tonight: choose who is served first"
      {waiting}
      served={eaters(journeyState, on, plan.servedFirst)}
      bind:first={plan.servedFirst}
    />
  {/if}
  {#if eats}
    <div class="fed muted">
      <Checkbox label="Everybody is fed today without rations" bind:checked={plan.fed} />
      {#if plan.fed}
        <TextField label="Fed by (optional)" name="reason" bind:value={plan.reason} />
      {/if}
    </div>
  {/if}
</ChoiceForm>

<style>
  .pace {
    --gap: var(--space-1) var(--space-2);
  }

  .pace > :global(:has(select)) {
    flex: 1 1 9rem;
    min-width: 0;
  }

  .pace small {
    width: 100%;
  }

  .fed {
    font-size: var(--text-sm);
  }
</style>
