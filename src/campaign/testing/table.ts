import { initialState } from '../../engine/state/state';
import { beginCampaign } from '../../log/ledger/begin';
import { openLedger } from '../../log/ledger/ledger';
import { memoryLog } from '../../log/ledger/log';
import { GREGORIAN } from '../../model/calendar/presets';
import { beginAction } from '../action';
import { rollIn } from '../entry';
import { defaultAnswers } from '../play-on';

export const [ASH, BREE, COR, DUN] = ['c1', 'c2', 'c3', 'c4'];
export const MOOR = { name: 'The moor', miles: 100, dc: 10 };

const FOUR = ['Ash', 'Bree', 'Cor', 'Dun'].map((name) => ({ name, level: 4, maxHp: 30 }));
const JUNE = { year: 2024, month: 5, day: 1 };

/** Ash guides, Bree scouts and makes camp, and each stands one shift. */
const HABITS = {
  dawn: { guide: ASH, scout: BREE, cartographer: null },
  dusk: { encampers: [BREE], foragers: [], cook: null, watch: [[ASH], [BREE], [COR], [DUN]] },
  planners: { who: [] },
  roles: { roles: { c1: 'guide', c2: 'lookout', c3: 'scout', c4: 'huntsman/lookout' } },
};

function muster(action, { party = FOUR, rations = 40, animals = false }) {
  for (const { hp, hitDice, exhaustion, ...sheet } of party) {
    action.give({ type: 'AddCharacter', sheet, hp, hitDice, exhaustion });
  }
  action.give({ type: 'Correct', why: 'restock', rations });
  action.give({ type: 'SetAnimals', animals });
}

/** The usual four, with changes to some of them: `four({ Ash: { hp: 5 } })`. */
export function four(changes = {}) {
  return FOUR.map((sheet) => ({ ...sheet, ...changes[sheet.name] }));
}

/** A campaign in memory on 1 June 2024, with a party and no journey. `clock.now` is its real time. */
export async function openTestCampaign(options = {}) {
  const { seed = 'test', settings, today = JUNE } = options;
  const clock = { now: Date.UTC(2026, 0, 1) };
  const id = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';
  const campaign = { id, seed, name: 'Test', at: clock.now, calendar: GREGORIAN, today, settings };
  const log = memoryLog(beginCampaign(campaign, (action) => muster(action, options)));
  return { log, clock, ledger: await openLedger(log, () => clock.now) };
}

/**
 * Answers questions until the key ends in `until`, or none is left. `given` maps the end of a key to
 * faces, to a command's fields, or to changes to a choice. Other d20s show 10, and other dice 1.
 */
export function playUntil(action, until, given = {}) {
  for (let turns = 0; action.question; turns++) {
    const { question } = action;
    const { key } = question;
    if (until && key.endsWith(`/${until}`)) return;
    if (turns > 5000) throw new Error(`Never reached ${until}.`);
    const wish = Object.entries(given).find(([end]) => key.endsWith(`/${end}`))?.[1];
    if (question.kind === 'choice') {
      const [command] = defaultAnswers(question);
      const usual =
        question.cast.length === 4 && action.state.journey.day <= 1 && HABITS[question.topic];
      action.give({ ...command, answer: { ...question.suggested, ...usual, ...wish } });
      continue;
    }
    const [{ count, sides }] = question.rolls;
    const faces = Array.isArray(wish) ? wish : [sides === 20 ? 10 : 1];
    const padded = Array.from({ length: count }, (_, die) => faces[die] ?? faces.at(-1));
    action.give({
      type: 'Roll',
      key,
      ...(wish && !Array.isArray(wish) ? wish : { faces: padded }),
    });
  }
  if (until) throw new Error(`The questions ran out before ${until}.`);
}

/** A journey just started, outside any log, for reading a rule's effect straight from the state. */
export function setOut(rules, options = {}) {
  const { legs = [MOOR], settings = {}, today = JUNE, prepare = [] } = options;
  const action = beginAction({ state: initialState('test'), tip: null, next: 0, at: 0 });
  action.give({ type: 'SetCalendar', calendar: GREGORIAN, today });
  action.give({ type: 'ChangeSettings', settings });
  muster(action, options);
  for (const command of prepare) action.give(command);
  action.give(options.start ?? { type: 'StartJourney', name: 'Out', rules, legs });
  const trip = Object.assign(Object.create(action), {
    to: (until, given) => (playUntil(action, until, given), trip),
    and: (command) => (action.give(command), trip),
    who: (id) => action.state.party.find((each) => each.id === id),
    events: (type) =>
      action.entries.flatMap(({ events }) => events).filter((event) => event.type === type),
    roll: (end) => action.entries.map(rollIn).findLast((roll) => roll?.key.endsWith(`/${end}`)),
  });
  return trip;
}
