<script lang="ts">
  import { passesNeeded, PLANNING_SKILLS } from '../../../src/rules/long/steps/planning';
  import { answerTo } from '../../parts/question/answer-draft';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft } from '../../ui';
  import CastTicks from './CastTicks.svelte';

  let { journeyState, choice }: ChoiceProps<'planners'> = $props();

  const draft = keepDraft(
    'planners',
    () => ({ who: choice.suggested.who }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ who }) => who,
    ),
  );
  const { who } = $derived(draft);
</script>

<ChoiceForm
  {draft}
  {choice}
  title="Planning the route"
  rule="Each planner rolls Survival or Nature against the route’s highest DC. If at least half pass, the party picks a boon. If not, the journey grows by a day for each failure beyond the passes. Nobody is exhausted by planning."
  section="planning"
  answer={() => ({ topic: 'planners', who })}
>
  <p class="prose">
    Who pores over the maps? Each rolls Survival or Nature against DC {choice.dc}.
  </p>
  <CastTicks
    label="Planners"
    options={castOptions(journeyState.party, choice.cast, PLANNING_SKILLS)}
    bind:value={draft.who}
  />
  <small class="muted">
    {#if who.length > 0}
      {passesNeeded(who.length)} of {who.length} must pass for a boon. Otherwise the journey is longer.
    {:else}
      With no planners there is no roll: no boon, and no days added.
    {/if}
  </small>
</ChoiceForm>
