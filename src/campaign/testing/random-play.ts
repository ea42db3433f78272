import { attempt, Refusal } from '../../base/refusal';
import { seededDice } from '../../model/dice/seeded';
import { COUNTRIES } from '../../model/route/country';
import { ASKED_SKILLS } from '../registry';
import { randomPrep } from './prep';
import { DESK_WORK, randomDeskWork, randomTrimmings } from './random-desk';
import { randomExploration, randomHexAside } from './random-hexes';
import { randomGround, randomStoresAside } from './random-outfit';
import { randomRulebookAside } from './random-rulebook';

/** Seeded chance. `roll(6)` is a d6, `chance(20)` is true one time in five. */
export function luck(seed) {
  const roll = seededDice(String(seed), 'random play', 0);
  const chance = (percent) => roll(100) <= percent;
  const pick = (list) => list[roll(list.length) - 1];
  const some = (list, percent = 30) => list.filter(() => chance(percent));
  return { roll, chance, pick, some };
}

export function randomParty({ roll, chance }) {
  return ['Ash', 'Bree', 'Cor', 'Dun', 'Eve'].slice(0, roll(5)).map((name) => ({
    name,
    level: roll(9),
    maxHp: 30,
    hp: chance(50) ? roll(30) : 30,
    exhaustion: chance(25) ? roll(4) : 0,
    utensils: chance(40),
    bonus: Object.fromEntries(ASKED_SKILLS.map((skill) => [skill, roll(9) - 2])),
  }));
}

export function randomSettings({ chance }) {
  const flags = [
    'stackAdvantage',
    'dailySave',
    'roadRestRecovers',
    'roundChecksUp',
    'naturalOneAlwaysFails',
  ];
  return {
    edition: chance(50) ? '2014' : '2024',
    ...Object.fromEntries(flags.map((flag) => [flag, chance(60)])),
  };
}

export function randomJourney({ roll, chance, pick }, rules = pick(['daily', 'long', 'core'])) {
  const legs = ['The moor', 'The fen', 'The high pass'].slice(0, roll(3)).map((name) => ({
    name,
    miles: roll({ daily: 35, long: 150, core: 70 }[rules]),
    dc: pick([5, 10, 10, 15, 20]),
    difficult: chance(25),
    factor: pick([0.5, 1, 1.5, 2]),
    ...(rules === 'core' && { country: pick(COUNTRIES), road: chance(25) }),
  }));
  return { type: 'StartJourney', name: 'A trip', rules, legs };
}

function randomChoice({ roll, chance, pick, some }, choice) {
  const { cast, suggested } = choice;
  const [first = null, second = null, third = null] = cast.toSorted(() => roll(2) - 1.5);
  const changes = {
    dawn: () => ({
      pace: pick(['normal', 'normal', 'normal', 'rush', 'rush', 'halt']),
      badWeather: chance(20),
      ...(chance(30) && { guide: first, scout: second, cartographer: third }),
    }),
    morning: () => ({
      pace: pick(['slow', 'normal', 'normal', 'fast', 'fast', 'halt']),
      extraHours: chance(25) ? roll(4) : 0,
      fed: chance(5),
      ...(chance(30) && {
        navigator: first,
        lookouts: second ? [second] : [],
        foragers: third ? [third] : [],
      }),
    }),
    'long-rest': () => ({ lost: chance(40) }),
    ambush: () => ({ ambush: chance(30) }),
    encounter: () => ({ wavedOff: chance(15), spareAnimals: chance(20) }),
    dusk: () => ({
      plan: chance(15) ? 'press-on' : 'camp',
      fasting: some(cast, 10),
      fed: chance(5),
      ...(chance(30) && {
        encampers: [first],
        foragers: second ? [second] : [],
        cook: third,
        watch: [0, 1, 2, 3].map(() => some(cast)),
      }),
    }),
    night: () =>
      chance(choice.attacked ? 60 : 10) ? { rest: pick(['restart', 'stay-up', 'march']) } : {},
    'hit-dice': () => ({
      spend: Object.fromEntries(some(cast).map((id) => [id, roll(choice.available[id])])),
    }),
    guide: () => ({ who: first }),
    planners: () => ({ who: some(cast, 70) }),
    boon: () => (chance(40) ? {} : { boon: { kind: pick(['inspiration', 'ease']), who: first } }),
    day: () => ({ rest: chance(10), magic: some(cast, 5) }),
    roles: () => ({}),
    prepared: () => ({ verdict: pick(['run', 'run', 'postpone', 'skip']), days: roll(3) }),
    scene: () => ({ stay: chance(20) }),
    place: () => ({ nights: choice.offers.includes('rest') && chance(50) ? roll(3) : 0 }),
    pause: () => ({ halt: chance(40) }),
    huntsman: () => ({ who: chance(50) ? first : null }),
  };
  return { ...suggested, ...changes[choice.topic]() };
}

/** A legal answer: any choice, with the app's dice, real dice or a called total. */
export function randomAnswer(lucky, question) {
  const { roll, chance, pick } = lucky;
  if (question.kind === 'choice')
    return { type: 'Choose', key: question.key, answer: randomChoice(lucky, question) };
  const { key, count, sides, dc } = pick(question.rolls);
  if (chance(60)) return { type: 'Roll', key };
  if (dc && chance(25)) return { type: 'Roll', key, total: roll(25), naturalOne: chance(5) };
  return { type: 'Roll', key, faces: Array.from({ length: count }, () => roll(sides)) };
}

function randomLore({ roll, chance, pick }, { pages, notes, party }) {
  const name = `Stranger ${roll(4)}`;
  const [about, secrets] = [`Knows [[Stranger ${roll(4)}]].`, `XMOTIVE [[Hood ${roll(4)}]].`];
  const page = { kind: 'person', name, about, secrets, otherNames: [{ name: `Hood ${roll(4)}` }] };
  const [from, legs] = [-10 - roll(90), [{ name: 'The Sound', miles: roll(90), dc: 10 }]];
  const journey = { name: 'By sea', from, to: from + roll(9), who: [party[0].id], legs };
  return pick([
    { type: 'SavePage', id: chance(50) ? pages[0]?.id : undefined, page },
    {
      type: 'WriteNote',
      text: `Note ${notes + 1}\n\nOf [[${name}]]`,
      markdown: true,
      secret: chance(50),
    },
    { type: 'RecordJourney', journey: { ...journey, account: about, secrets } },
  ]);
}

/** Something that the DM does besides answering. It may be refused. */
function randomAside(lucky, { state, question }) {
  const { roll, chance, pick } = lucky;
  if (state.rulebooks && state.journey && chance(30)) return randomRulebookAside(lucky, state);
  if (state.journey?.exploring && chance(50)) return randomHexAside(lucky, state);
  if (state.supplies && chance(40)) return randomStoresAside(lucky, state);
  const who = pick(state.party).id;
  const key = question?.key ?? '1/1/dawn';
  const tie = state.journey?.encounter?.key;
  const change = pick([
    { kind: 'advantage', name: 'Lucky' },
    { kind: 'die', name: 'Guidance', sides: 4 },
    { kind: 'foretold', name: 'Portent', face: roll(20) },
    { kind: 'dc', dc: roll(25) },
    { kind: 'outcome', outcome: 'passed' },
    { kind: 'hidden' },
  ]);
  return pick([
    { type: 'WriteNote', text: `Note ${state.notes + 1}`, secret: chance(50), about: tie },
    {
      type: 'WriteNote',
      text: `Note ${state.notes + 1}`,
      secret: chance(50),
      day: state.today + roll(9) - 5,
    },
    { type: 'ChangeRoll', key, changes: [change] },
    { type: 'ChangeRoll', key, changes: [change] },
    {
      type: 'Correct',
      why: 'fight',
      tie,
      party: [{ who, hp: -roll(20), exhaustion: roll(3) - 2 }],
    },
    { type: 'Correct', why: 'restock', rations: roll(20) },
    { type: 'CallObstacle', ability: 'str' },
    randomLore(lucky, state),
    randomPrep(lucky, state),
    { type: 'SetClimate', climate: pick(['temperate', null]) },
    { type: 'SetPresence', who, presence: chance(30) ? 'sitting-out' : 'present' },
    chance(20) ? { type: 'RemoveCharacter', who } : { type: 'SetDice', real: [], app: [who] },
    {
      type: 'AddCharacter',
      sheet: { name: `Newcomer ${state.party.length}`, hireling: chance(50) },
    },
    {
      type: 'ChangeLegs',
      legs: [...(state.journey?.legs ?? []), { name: 'A detour', miles: roll(20), dc: 10 }],
    },
    chance(30)
      ? { type: pick(['HaltJourney', 'AbandonJourney']), reason: 'XREASON' }
      : { type: 'StartSession' },
  ]);
}

/** Gives a command of one of these types, if it hits on one that is legal just now, and says which. */
export function playOneOf(lucky, action, types) {
  const wanted = [...types];
  for (let tries = 0; tries < 4; tries++) {
    const type = lucky.pick(wanted);
    const command = (DESK_WORK.includes(type) ? randomDeskWork : randomAside)(lucky, action, type);
    if (!types.has(command.type)) continue;
    if (!(attempt(() => action.give(command)) instanceof Refusal)) return command.type;
  }
}

/**
 * Gives one random command, if it is legal. In percent, `desk` are from the DM's other screens,
 * `asides` of the rest are not answers, and `hexes` of the journeys explore.
 */
export function playRandomly(lucky, action, options = {}) {
  const { asides = 12, rules = undefined, hexes = 30, desk = 0 } = options;
  const { chance, roll } = lucky;
  const { state, question } = action;
  if (desk && chance(desk)) return attempt(() => action.give(randomDeskWork(lucky, action)));
  if (question && !chance(asides)) return action.give(randomAnswer(lucky, question));
  return attempt(() => {
    if (question || chance(asides)) return action.give(randomAside(lucky, action));
    if (chance(30)) return action.give({ type: 'RestSafely', nights: roll(3) });
    if (chance(20)) return action.give({ type: 'PassDays', until: state.today + roll(9) });
    if (state.journey) return action.give({ type: 'ResumeJourney' });
    const start = randomJourney(lucky, rules);
    if (start.rules !== 'long' && chance(hexes))
      return action.give(randomExploration(lucky, state, start.rules));
    if (state.supplies) start.legs = start.legs.map((leg) => ({ ...leg, ...randomGround(lucky) }));
    if (desk) start.legs = start.legs.map((leg) => ({ ...leg, ...randomTrimmings(lucky, state) }));
    return action.give(start);
  });
}
