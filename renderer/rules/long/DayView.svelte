<script lang="ts">
  import { counted, listedNames } from '../../../src/base/phrases';
  import { outlookOf } from '../../../src/campaign/pending';
  import { slowedIn } from '../../../src/engine/party/condition';
  import { eaters } from '../../../src/engine/stores/serving';
  import { tooLittleWater } from '../../../src/engine/stores/water';
  import { shortDateText } from '../../../src/model/calendar/reckoning';
  import { characterOf } from '../../../src/model/party/character';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import type { LongProgress } from '../../../src/rules/long/state/progress';
  import { groundAhead } from '../../../src/rules/long/state/schedule';
  import { restPlannedIn } from '../../../src/rules/long/steps/rest-plan';
  import { hungry, lookoutWarning } from '../../../src/rules/long/steps/roles';
  import { answerTo } from '../../parts/question/answer-draft';
  import { castOptions } from '../../parts/question/cast';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import Options from '../../parts/question/Options.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import Morning from '../../parts/stores/Morning.svelte';
  import ServeFirst from '../../parts/stores/ServeFirst.svelte';
  import { Checkbox, keepDraft, Notice, TextField } from '../../ui';
  import CastTicks from './CastTicks.svelte';
  import RestAfter from './RestAfter.svelte';

  let { journeyState, choice }: ChoiceProps<'day', LongProgress> = $props();

  const planned = $derived(restPlannedIn(journeyState));
  const unwatched = $derived(lookoutWarning(journeyState));

  const draft = keepDraft(
    'day',
    () => ({
      rest: choice.suggested.rest,
      restAfter: planned || undefined,
      magic: [] as string[],
      hot: choice.suggested.hot as boolean | undefined,
      drinkFirst: undefined as string[] | undefined,
      fed: false,
      reason: '',
    }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ magic }) => magic,
    ),
  );
  const { rest, restAfter, magic, fed, reason } = $derived(draft);

  const on = $derived(groundAhead(journeyState));
  const weary = $derived(
    choice.cast.filter((id) => characterOf(journeyState.party, id).exhaustion > 0),
  );
  const slowed = $derived(slowedIn(journeyState));
  const ahead = $derived.by(() => {
    const { checks, arrival } = outlookOf(journeyState);
    const day = checks[0]?.day ?? arrival;
    const when = `${counted(day - journeyState.today + 1, 'day')} of travel, on ${shortDateText(journeyState.reckoning, day)}`;
    return checks[0]
      ? `Checks at DC ${checks[0].dc} after ${when}.`
      : `No more checks: arrive after ${when}.`;
  });
</script>

<ChoiceForm
  {draft}
  {choice}
  title="The road ahead"
  rule="A round of checks comes every 6 travel days in summer, 5 in spring, 4 in autumn and 3 in winter. Ordinary nights remove no exhaustion: only a rest day does, or magic, once a day for each character. “One step” travels a single day."
  section="travel-days-and-rest-days"
  answer={() => ({
    topic: 'day',
    rest,
    restAfter: rest || (restAfter ?? 0) === planned ? undefined : (restAfter ?? 0),
    magic,
    hot: draft.hot,
    drinkFirst: draft.drinkFirst,
    fed,
    reason: (fed && reason.trim()) || undefined,
  })}
>
  {#if unwatched}<Notice tone="warn">{unwatched}</Notice>{/if}
  <Options
    label="Today"
    options={[
      { value: false, label: 'Travel on', outcome: ahead },
      {
        value: true,
        label: 'Take a rest day',
        outcome: 'No progress, and everybody loses a level of exhaustion.',
      },
    ]}
    bind:value={draft.rest}
  />
  {#if !rest}
    <RestAfter bind:value={draft.restAfter} />
  {/if}
  {#if weary.length > 0}
    <CastTicks
      label="Magical recovery today: one level each"
      options={castOptions(journeyState.party, weary)}
      bind:value={draft.magic}
    />
  {/if}
  <Morning {journeyState} bind:hot={draft.hot} />
  {#if tooLittleWater(journeyState, on, draft.hot)}
    <ServeFirst
      summary="Too little water for everybody: choose who drinks first"
      waiting={eaters(journeyState, on)}
      served={eaters(journeyState, on, draft.drinkFirst)}
      bind:first={draft.drinkFirst}
    />
  {/if}
  <hr />
  {#if !isOff(journeyState.journey, 'food')}<Checkbox
      label="Everybody is fed today without rations"
      bind:checked={draft.fed}
    />{/if}
  {#if fed}<TextField
      label="How (optional)"
      name="reason"
      placeholder="A kind farmer"
      bind:value={draft.reason}
    />{/if}
  {#if hungry(journeyState)}<Notice tone="warn">
      The rations have run out, until the party restocks.
    </Notice>{/if}
  {#if slowed.length > 0 && !rest}
    <Notice tone="warn">
      Exhaustion slows {listedNames(slowed)}. The party loses no days by it unless you rest, halt or
      change the route.
    </Notice>
  {/if}
</ChoiceForm>
