<script lang="ts">
  import { counted, listed } from '../../../src/base/phrases';
  import { atHand, eaters } from '../../../src/engine/stores/serving';
  import { tooLittleWater } from '../../../src/engine/stores/water';
  import { ableOf } from '../../../src/model/party/character';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { legUnderfoot } from '../../../src/rules/daily/state/distance';
  import type { DailyProgress } from '../../../src/rules/daily/state/progress';
  import { servingOrder } from '../../../src/rules/daily/steps/camp';
  import { campWarnings, supperShortage } from '../../../src/rules/daily/warnings';
  import { answerTo } from '../../parts/question/answer-draft';
  import { groupText } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import StopAt from '../../parts/question/StopAt.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import ServeFirst from '../../parts/stores/ServeFirst.svelte';
  import TraitSwitches from '../../parts/stores/TraitSwitches.svelte';
  import { Checkbox, keepDraft, Notice, Segmented, TextField } from '../../ui';
  import CampRoster from './CampRoster.svelte';

  let { journeyState, choice }: ChoiceProps<'dusk', DailyProgress> = $props();

  const plan = keepDraft(
    'dusk',
    () => ({ fed: false, ...choice.suggested, reason: '' }),
    answerTo(
      () => ({ journeyState, choice }),
      (kept) => [...kept.encampers, ...kept.foragers, kept.cook, ...kept.watch.flat()],
    ),
  );

  const { party, journey } = $derived(journeyState);
  const [food, camp, sleep] = $derived(
    (['food', 'camp', 'sleep'] as const).map((part) => !isOff(journey, part)),
  );
  const rule = $derived(
    [
      camp && 'The Encamper hides the camp.',
      food && 'The Forager looks for food, and a good Cook restores Hit Dice.',
      (camp || food) && 'Each helper gives advantage.',
      'On a shared shift, whoever was put there first rolls, and anyone on two shifts gets no rest.',
      food && 'Whoever does not eat makes a Fortitude save.',
    ]
      .filter(Boolean)
      .join(' '),
  );
  const saves = $derived(
    listed([...(food ? ['against hunger'] : []), ...(sleep ? ['against sleep'] : [])]),
  );
  const on = $derived(legUnderfoot(journeyState.journey));
  const dry = $derived(tooLittleWater(journeyState, on));
  const diners = $derived(servingOrder(journeyState, { ...plan, eatFirst: [] }));
  const shortage = $derived(supperShortage(journeyState, plan));
  const shared = $derived(
    plan.watch.flatMap((shift, index) =>
      shift.length > 1 ? `Shift ${index + 1}: ${groupText(ableOf(party, shift))}.` : [],
    ),
  );
</script>

<ChoiceForm
  draft={plan}
  {choice}
  title="Dusk"
  {rule}
  section="dusk"
  answer={() => ({ ...plan, reason: (plan.fed && plan.reason.trim()) || undefined })}
>
  <Segmented
    label="Tonight"
    hideLabel
    options={[
      { value: 'camp', label: 'Make camp' },
      { value: 'press-on', label: 'Press on' },
    ]}
    bind:value={plan.plan}
  />
  {#if plan.plan === 'press-on'}
    <p class="prose">
      One more stretch in the dark, with today’s roles. There is no {food
        ? 'supper and no rest'
        : 'rest'}{saves && `, so everybody then saves ${saves}`}.
    </p>
  {:else}
    {#if camp || food}
      <CampRoster {party} {plan} under={journey} />
    {:else}
      <p class="prose">The party sleeps, and the night is quiet.</p>
    {/if}
    {#if shared.length > 0}<small class="muted">{shared.join(' ')}</small>{/if}
    {#each campWarnings(journeyState, plan) as warning (warning)}
      <Notice tone="warn">{warning}</Notice>
    {/each}
  {/if}
  {#if dry}
    <ServeFirst
      summary="Too little water for everybody: choose who is served first"
      waiting={eaters(journeyState, on)}
      served={eaters(journeyState, on, plan.eatFirst)}
      bind:first={plan.eatFirst}
    />
  {:else if shortage && plan.plan === 'camp'}
    <ServeFirst
      summary="{counted(
        atHand(journeyState, 'rations', on),
        'ration',
      )} for {diners.length}{shortage === 'sure' ? '' : ' may run short'}: choose who eats first"
      waiting={diners}
      served={servingOrder(journeyState, plan)}
      bind:first={plan.eatFirst}
    />
  {/if}
  <TraitSwitches state={journeyState} at="dusk" />
  <div class="extras muted">
    {#if food}<Checkbox label="Everybody is fed without rations" bind:checked={plan.fed} />{/if}
    {#if plan.fed}
      <TextField
        label="Fed by (optional)"
        name="reason"
        placeholder="A kind farmer"
        bind:value={plan.reason}
      />
    {/if}
    {#if plan.plan === 'camp'}<StopAt topic="night" label="Let me interrupt a quiet night" />{/if}
  </div>
</ChoiceForm>

<style>
  .extras {
    font-size: var(--text-sm);
  }
</style>
