import { dateOf } from '../calendar/dates';
import { dayOfIso } from '../calendar/iso';
import { GREGORIAN } from '../calendar/presets';
import type { Action } from '../campaign/action';
import { beginCampaign, type NewCampaign } from '../campaign/begin';
import type { Question } from '../campaign/pending';
import { initialState, onJourney, type State, type Trip } from '../campaign/state';
import type { CommandInput } from '../campaign/vocabulary';
import { openContest, revisedRoll } from '../contest/contest';
import { beginReplay } from '../contest/replay';
import { closeReplay } from '../contest/verdict';
import type { OpenRoll } from '../dice/roll';
import { checked } from '../fields';
import { playedDays } from '../history/days';
import { openLedger, type Ledger } from '../history/ledger';
import { lineage } from '../history/lineage';
import { namesOf } from '../history/words';
import { LIMITS } from '../limits';
import { memoryLog, type MemoryLog } from '../log/log';
import { rollIn } from '../log/records';
import { refuse } from '../refusal';
import { ruleSet } from '../rules/registry';
import { scenarioSchema, type Scenario, type Script } from './scenario';

type Identity = Pick<NewCampaign, 'id' | 'at'>;

/** The scenario's campaign with its journey just started, and its choices. */
export function setUp(
  file: unknown,
  identity: Identity,
): { scenario: Scenario; script: Script; log: MemoryLog } {
  const scenario = checked(scenarioSchema, file);
  const { rules, settings, rations, animals, party, legs } = scenario;
  const script = ruleSet(rules).script(file);
  const name = scenario.title.trim().slice(0, LIMITS.nameLength) || 'Scenario';
  const today = dateOf(GREGORIAN, dayOfIso(scenario.start));
  const records = beginCampaign(
    { ...identity, seed: name, name, calendar: GREGORIAN, today, settings },
    (action) => {
      for (const { hp, hitDice, exhaustion, ...sheet } of party) {
        action.give({ type: 'AddCharacter', sheet, hp, hitDice, exhaustion });
      }
      action.give({ type: 'SetAnimals', animals });
      action.give({ type: 'Correct', why: 'restock', rations });
      action.give({ type: 'StartJourney', name, rules, legs });
    },
  );
  return { scenario, script, log: memoryLog(records) };
}

/** Plays a scenario file through the real commands, and reports each day. */
export async function runScenario(
  file: unknown,
  identity: Identity,
): Promise<{ days: object[]; log: MemoryLog }> {
  const { scenario, script, log } = setUp(file, identity);
  const ledger = await openLedger(log, () => identity.at);
  await playOut(ledger, scenario, script);
  if (scenario.contest) {
    const { key, dice } = scenario.contest;
    const revised = { ...scenario, dice: { ...scenario.dice, [key]: dice } };
    await contest(ledger, revised, script, key, identity.at);
    await playOut(ledger, revised, script);
  }
  const days = playedDays(initialState(log.cover.seed), await lineage(log, log.head.tip));
  return { days: days.filter(({ over }) => over).map(script.report), log };
}

/** One action a day, so that a saved campaign can be undone a day at a time. */
async function playOut(ledger: Ledger, scenario: Scenario, script: Script): Promise<void> {
  const playDay = (action: Action): void => {
    const day = action.state.journey?.day;
    while (action.question && action.state.journey?.day === day) {
      action.give(answerFrom(scenario, script, action.state as Trip, action.question));
    }
  };
  for (
    let { state } = ledger.standing;
    onJourney(state) && !script.over(state);
    { state } = ledger.standing
  ) {
    if (state.journey.day > LIMITS.journeyDays)
      refuse(`The journey is not over after ${LIMITS.journeyDays} days.`);
    await ledger.act(playDay);
  }
}

async function contest(
  ledger: Ledger,
  scenario: Scenario,
  script: Script,
  key: string,
  at: number,
): Promise<void> {
  const { log, standing } = ledger;
  const entries = await lineage(log, log.head.tip);
  const entry = entries.find(
    (each) => scenarioKey(standing.state, rollIn(each)?.key ?? '') === key,
  );
  if (!entry) return;
  const contested = await openContest(log, entry.n);
  const faces = facesFor(scenario, standing.state, revisedRoll(contested, {}));
  const replay = beginReplay(contested, { dice: { faces } }, at);
  while (replay.ask)
    replay.answer(answerFrom(scenario, script, replay.action.state as Trip, replay.ask.question));
  await ledger.branch(closeReplay(contested, replay, '', at));
}

function answerFrom(
  scenario: Scenario,
  script: Script,
  trip: Trip,
  question: Question,
): CommandInput {
  const { key } = question;
  return question.kind === 'choice'
    ? { type: 'Choose', key, answer: script.answer(trip, question) ?? question.suggested }
    : { type: 'Roll', key, faces: facesFor(scenario, trip, question.rolls[0] as OpenRoll) };
}

/** `1/3/sleep/c2` is written `3/sleep/Bree`. Planning has no day, and a tie does not say among whom. */
function scenarioKey(state: State, key: string): string {
  const name = namesOf(state);
  return key
    .replace(/^\d+\/(0\/)?/, '')
    .replace(/\/tie\/.*/, '/tie')
    .replace(/(?<=\/)c\d+$/, (id) => name(id));
}

function facesFor(
  { dice, d20 }: Scenario,
  state: State,
  { key, count, sides, keep }: OpenRoll,
): number[] {
  const written = dice[scenarioKey(state, key)] ?? [keep === 'sum' ? 1 : d20];
  return Array.from({ length: count }, (_, die) => {
    const face = written[Math.min(die, written.length - 1)] as number;
    return key.includes('/tie/') && face > sides ? ((face - 1) % sides) + 1 : face;
  });
}
