<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import { spelt } from '../../../src/engine/diary/pen';
  import { candidates, legsAsWalked, partyTrait } from '../../../src/engine/party/traits';
  import { ledBy } from '../../../src/model/party/character';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { WEATHER_NAMES } from '../../../src/model/weather/weather';
  import { legUnderfoot, stretchesAt, stretchMiles } from '../../../src/rules/daily/state/distance';
  import type { DailyProgress } from '../../../src/rules/daily/state/progress';
  import { travellersUnder } from '../../../src/rules/daily/state/roles';
  import { numbersOf, skillsOf } from '../../../src/rules/daily/state/terms';
  import { dawnWarnings } from '../../../src/rules/daily/warnings';
  import { answerTo } from '../../parts/question/answer-draft';
  import { castOptions, groupText } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import StopAt from '../../parts/question/StopAt.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import Morning from '../../parts/stores/Morning.svelte';
  import { Checkbox, keepDraft, Notice, Segmented, Select } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'dawn', DailyProgress> = $props();

  const ROLES = [
    { id: 'guide', title: 'Guide', task: 'finds the way' },
    { id: 'scout', title: 'Scout', task: 'avoids trouble' },
    { id: 'cartographer', title: 'Cartographer', task: 'maps the leg' },
  ] as const;

  const plan = keepDraft(
    'dawn',
    () => choice.suggested,
    answerTo(
      () => ({ journeyState, choice }),
      (kept) => [...ROLES.map(({ id }) => kept[id]), kept.leadTraveller],
    ),
  );

  const { journey } = $derived(journeyState);
  const roles = $derived(ROLES.filter(({ id }) => id !== 'scout' || !isOff(journey, 'scouting')));
  const { normalStretches, rushStretches, stretchMiles: full } = $derived(numbersOf(journey));
  const underfoot = $derived(legUnderfoot(journey));
  const leg = $derived(legsAsWalked(journeyState, [underfoot])[0] ?? underfoot);
  const sure = $derived(underfoot.difficult && partyTrait(journeyState, 'sureFooted', underfoot));
  const stretches = $derived(stretchesAt(journey, plan.pace));
  const travellers = $derived(travellersUnder(journeyState.party, plan));
  const inOrder = $derived(journeyState.party.filter((who) => travellers.includes(who)));
</script>

<ChoiceForm
  draft={plan}
  {choice}
  title="Dawn"
  rule="The pace holds all day: {spelt(normalStretches, 'stretch', 'stretches')}{journey.settings
    .dailySave
    ? ' and then a Fortitude save'
    : ''}, or {spelt(
    rushStretches,
    'stretch',
    'stretches',
  )} at a rush with a save after each. A stretch is {counted(full, 'mile')}, or {full /
    2} in difficult terrain or weather. Everybody has one role, and whoever has no other is a Traveller."
  section="dawn"
  answer={() => plan}
>
  <div class="row pace">
    <Segmented
      label="Pace"
      hideLabel
      options={[
        { value: 'normal', label: 'Normal' },
        { value: 'rush', label: 'Rush' },
        { value: 'halt', label: 'Stay put' },
      ]}
      bind:value={plan.pace}
    />
    <small class="muted">
      {#if stretches === 0}
        No travel today
      {:else}
        {counted(stretches, 'stretch', 'stretches')} of {stretchMiles(
          journey,
          leg,
          plan.badWeather,
        )} miles
        {#if leg.difficult}(difficult terrain){:else if sure && !plan.badWeather}({sure.trait
            .name}){/if}
      {/if}
    </small>
  </div>
  <Checkbox
    label="Bad weather makes the day difficult"
    hint={choice.suggested.badWeather && journeyState.weather
      ? `${WEATHER_NAMES[journeyState.weather]} today: your call.`
      : undefined}
    bind:checked={plan.badWeather}
  />
  <div class="roles">
    {#each roles as { id, title, task } (id)}
      <p aria-hidden="true">
        <span class="label">{title}</span> <small class="muted">{task}</small>
      </p>
      <Select
        label={title}
        hideLabel
        name={id}
        options={[
          { value: null, label: 'Nobody' },
          ...castOptions(candidates(journeyState, underfoot), choice.cast, skillsOf(journey, id)),
        ]}
        bind:value={plan[id]}
      />
    {/each}
    <p class="label">Travellers</p>
    {#if travellers.length > 1}
      <Select
        label="Who rolls for the Travellers"
        hideLabel
        options={inOrder.map((who) => ({
          value: who.id,
          label: groupText(ledBy(inOrder, who.id)),
        }))}
        bind:value={() => travellers[0]?.id, (id) => (plan.leadTraveller = id)}
      />
    {:else}
      <p><bdi>{travellers[0]?.name ?? 'Nobody'}</bdi></p>
    {/if}
  </div>
  <Morning {journeyState} hasDusk bind:hot={plan.hot} />
  {#if plan.scout !== null}
    <StopAt topic="ambush" label="Ask me when the Scout could lay an ambush" />
  {/if}
  {#each dawnWarnings(journeyState, plan) as warning (warning)}
    <Notice tone="warn">{warning}</Notice>
  {/each}
</ChoiceForm>

<style>
  .pace {
    --gap: var(--space-1) var(--space-3);
  }

  .roles {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.375rem var(--space-2);
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
    line-height: 1.15;
  }

  .roles :global(select) {
    line-height: 1.4;
  }

  .roles small {
    display: block;
    font-size: var(--text-xs);
  }
</style>
