import { without } from '../base/copy';
import { checked } from '../base/fields';
import { LIMITS } from '../base/limits';
import { cutTo } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Action } from '../campaign/action';
import { rollIn } from '../campaign/entry';
import type { Question } from '../campaign/pending';
import { playedDays, type PlayedDay } from '../campaign/queries/played-days';
import { ruleSet } from '../campaign/registry';
import type { Choice, CommandInput } from '../campaign/vocabulary';
import { namesOf } from '../campaign/words/entry-words';
import { openContest, revisedRoll } from '../contest/contest';
import { beginReplay } from '../contest/replay';
import { closeReplay } from '../contest/verdict';
import { heldAs, type Script } from '../engine/rule-set/script';
import { initialState, onJourney, type State, type JourneyState } from '../engine/state/state';
import { beginCampaign, type NewCampaign } from '../log/ledger/begin';
import { openLedger, type Ledger } from '../log/ledger/ledger';
import { lineage } from '../log/ledger/lineage';
import { memoryLog, type MemoryLog } from '../log/ledger/log';
import { dateOf } from '../model/calendar/dates';
import { dayOfIso } from '../model/calendar/iso';
import { GREGORIAN } from '../model/calendar/presets';
import { extraDice, extraDiceKey } from '../model/dice/modifier';
import { type OpenRoll, type RollCommand } from '../model/dice/roll';
import { toTenths } from '../model/route/leg';
import { rulebookFrom } from '../model/rulebook/file';
import type { Rulebook } from '../model/rulebook/rulebook';
import { exploreCommands, scenarioHex } from './grid';
import { scenarioSchema, type Scenario } from './scenario';

type Identity = Pick<NewCampaign, 'id' | 'at'>;

/** The scenario's campaign with its journey just started, and its choices. */
export function setUp(
  file: unknown,
  identity: Identity,
): { scenario: Scenario; script: Script<Choice>; log: MemoryLog } {
  const scenario = checked(scenarioSchema, file);
  const { rules, settings, rations, animals, party, legs, followers, water, waterCapacity } =
    scenario;
  const script = ruleSet(rules).script(file);
  const name = cutTo(scenario.title.trim(), LIMITS.nameLength) || 'Scenario';
  const today = dateOf(GREGORIAN, dayOfIso(scenario.start));
  const records = beginCampaign(
    { ...identity, seed: name, name, calendar: GREGORIAN, today, settings },
    (action) => {
      for (const { hp, hitDice, exhaustion, ...sheet } of party) {
        action.give({ type: 'AddCharacter', sheet, hp, hitDice, exhaustion });
      }
      action.give({ type: 'SetAnimals', animals });
      if (followers) action.give({ type: 'SetFollowers', followers });
      if (waterCapacity !== undefined)
        action.give({ type: 'SetWaterCapacity', gallons: waterCapacity });
      action.give({
        type: 'Correct',
        why: 'restock',
        rations,
        pools: water ? { water } : undefined,
      });
      if (scenario.house !== undefined) {
        const rulebook = rulebookOf(scenario.house, file);
        action.give({ type: 'SaveRulebook', rulebook });
        action.give({ type: 'ChooseRulebook', rules, name: rulebook.name });
      }
      if (!scenario.grid) action.give({ type: 'StartJourney', name, rules, legs: legs ?? [] });
      else
        for (const command of exploreCommands(scenario.grid, { name, rules })) action.give(command);
    },
  );
  return { scenario, script, log: memoryLog(records) };
}

/** A rulebook's settings give way to those that the scenario itself has written. */
function rulebookOf(house: unknown, file: unknown): Rulebook {
  const rulebook = rulebookFrom(house);
  const own = Object.keys((file as Partial<Scenario>).settings ?? {});
  const settings = Object.entries(rulebook.settings ?? {}).filter(([name]) => !own.includes(name));
  return { ...rulebook, settings: Object.fromEntries(settings) };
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
  const days = playedDays(initialState(log.summary.seed), await lineage(log, log.head.tip));
  return { days: days.filter(({ over }) => over).map((day) => reportOf(day, script)), log };
}

function reportOf(day: PlayedDay, script: Script<Choice>): object {
  const report = script.report(day);
  if (!day.among) return report;
  const { hex, believed, into } = day.among;
  const place = { hex: scenarioHex(hex), believed: scenarioHex(believed), into: toTenths(into) };
  return { ...place, ...without(report as Record<string, unknown>, 'left') };
}

/** One action a day, so that a saved campaign can be undone a day at a time. */
async function playOut(ledger: Ledger, scenario: Scenario, script: Script<Choice>): Promise<void> {
  const playDay = (action: Action): void => {
    const day = action.state.journey?.day;
    const held = day && scenario.days?.[day - 1]?.held;
    if (held) action.give({ type: 'HoldRoles', held: heldAs(action.state as JourneyState, held) });
    const heading = day && scenario.grid ? scenario.days?.[day - 1]?.heading : undefined;
    if (heading !== undefined) action.give({ type: 'SetCourse', heading });
    while (action.question && action.state.journey?.day === day) {
      action.give(answerFrom(scenario, script, action.state as JourneyState, action.question));
    }
  };
  for (
    let { state } = ledger.current;
    onJourney(state) && !script.over(state);
    { state } = ledger.current
  ) {
    if (state.journey.day > LIMITS.journeyDays)
      refuse(`The journey is not over after ${LIMITS.journeyDays} days.`);
    await ledger.act(playDay);
  }
}

async function contest(
  ledger: Ledger,
  scenario: Scenario,
  script: Script<Choice>,
  key: string,
  at: number,
): Promise<void> {
  const { log, current } = ledger;
  const entries = await lineage(log, log.head.tip);
  const entry = entries.find((each) => {
    const made = scenarioKey(current.state, rollIn(each)?.key ?? '');
    return made === key || extraDiceKey(made) === key;
  });
  if (!entry) return;
  const contested = await openContest(log, entry.n);
  const dice = diceFor(scenario, current.state, revisedRoll(contested, {}));
  const replay = beginReplay(contested, { dice }, at);
  while (replay.ask)
    replay.answer(
      answerFrom(scenario, script, replay.action.state as JourneyState, replay.ask.question),
    );
  await ledger.branch(closeReplay(contested, replay, '', at));
}

function answerFrom(
  scenario: Scenario,
  script: Script<Choice>,
  state: JourneyState,
  question: Question,
): CommandInput {
  const { key } = question;
  return question.kind === 'choice'
    ? { type: 'Choose', key, answer: script.answer(state, question) ?? question.suggested }
    : { type: 'Roll', key, ...diceFor(scenario, state, question.rolls[0] as OpenRoll) };
}

/** `1/3/sleep/c2` is written `3/sleep/Bree`. Planning has no day, and a tie does not say among whom. */
function scenarioKey(state: State, key: string): string {
  const name = namesOf(state);
  const roles = state.rulebooks?.[0]?.roles ?? [];
  return key
    .replace(/^\d+\/(0\/)?/, '')
    .replace(/\/tie\/.*/, '/tie')
    .replace(/(?<=\/)c\d+$/, (id) => name(id))
    .replace(/(?<=^\d+\/own\/)[^/]+/, (id) => roles.find((role) => role.id === id)?.name ?? id);
}

function diceFor(
  scenario: Scenario,
  state: State,
  open: OpenRoll,
): Pick<RollCommand, 'faces' | 'extra'> {
  const written = scenario.dice[extraDiceKey(scenarioKey(state, open.key))] ?? [1];
  const extra = extraDice(open).map(
    (_, die) => written[Math.min(die, written.length - 1)] as number,
  );
  return { faces: facesFor(scenario, state, open), extra: extra.length > 0 ? extra : undefined };
}

function facesFor(
  { dice, d20 }: Scenario,
  state: State,
  { key, count, sides }: OpenRoll,
): number[] {
  const written = dice[scenarioKey(state, key)] ?? [sides === 20 ? d20 : 1];
  return Array.from({ length: count }, (_, die) => {
    const face = written[Math.min(die, written.length - 1)] as number;
    return key.includes('/tie/') && face > sides ? ((face - 1) % sides) + 1 : face;
  });
}
