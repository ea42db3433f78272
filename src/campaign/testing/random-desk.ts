import { GREGORIAN } from '../../model/calendar/presets';
import { COUNTRIES } from '../../model/route/country';
import { rollIn } from '../entry';
import { openBoard } from '../seats';
import { randomRulebook } from './random-rulebook';

// Words for the DM alone are in capitals and begin with X, so that a leak shows.

const [OPEN_MAP, SECRET_MAP, PICTURE] = ['a', 'f', 'b'].map((digit) => digit.repeat(64));
const TABLES = ['XDAYS', 'XNIGHTS', 'XLAIRS'];

const point = ({ roll }) => [roll(400), roll(300)];
const anyHex = ({ roll }) => [roll(9), roll(9)];
const runs = ({ roll }) => [[roll(9), roll(4), 4 + roll(5)]];
const maybe = ({ chance }, value) => (chance(50) ? value : undefined);
const oneOf = ({ pick }, list) => (list?.length ? pick(list) : undefined);
const words = ({ pick, roll }, secret) =>
  `${secret ? 'XPRIVATE' : 'Word'} of [[${pick([`Stranger ${roll(4)}`, `Well ${roll(3)}`])}]].`;

/** What a leg has when the DM has drawn it on a map, and given it tables and a stop. */
export function randomTrimmings(lucky, { pages }) {
  const { pick } = lucky;
  const page = oneOf(lucky, placesIn(pages));
  return {
    dayTable: maybe(lucky, pick(TABLES)),
    nightTable: maybe(lucky, pick(TABLES)),
    lore: maybe(lucky, 'Herons nest here.'),
    stops: maybe(lucky, page && [{ page }]),
    path: { map: pick([OPEN_MAP, SECRET_MAP]), points: [point(lucky), point(lucky)] },
  };
}

function placesIn(pages) {
  return pages.filter(({ kind }) => kind === 'place').map(({ id }) => id);
}

function randomPassage(lucky, { today, journey, journeys, session }) {
  const day = journey?.day || 1;
  return lucky.pick([
    { of: 'days', journey: journeys, from: day, to: day },
    { of: 'date', day: today },
    { of: 'opening', journey: journeys },
    { of: 'session', number: session.number },
  ]);
}

const party = {
  ReviseCharacter: ({ pick, roll }, { state }) => {
    const who = pick(state.party);
    return { who: who.id, sheet: { ...who, level: roll(9), maxHp: 20 + roll(20) } };
  },
  SetDice: ({ some }, { state }) => ({ real: some(state.party).map(({ id }) => id), app: [] }),
  OrderParty: (_, { state }) => ({ order: state.party.map(({ id }) => id).reverse() }),
  RemoveCharacter: (_, { state }) => ({ who: state.party.slice(1).at(-1)?.id }),
  RemoveSupply: (_, { state }) => ({ id: state.supplies?.at(-1)?.id }),
  SetPresence: ({ pick }, { state }) => ({ who: pick(state.party).id, presence: 'present' }),
  SetAnimals: ({ chance }) => ({ animals: chance(50) }),
  SetLineup: (lucky, { state }) => {
    const open = openBoard(state);
    const seating = open?.board.read(open.choice.suggested).seating;
    return { lineup: seating ? { travel: seating } : {}, next: lucky.chance(50) };
  },
};

const world = {
  SetCalendar: ({ roll }) => ({
    calendar: GREGORIAN,
    today: { year: 1492, month: roll(12) - 1, day: roll(28) },
  }),
  ChangeSettings: ({ chance, pick }, { state }) => ({
    settings: { ...state.settings, edition: pick(['2014', '2024']), water: chance(50) },
  }),
  HaltJourney: () => ({ reason: 'XREASON' }),
  ResumeJourney: () => ({}),
  RestSafely: ({ roll }) => ({ nights: roll(3) }),
  PassDays: ({ roll }, { state }) => ({ until: state.today + roll(9) }),
  AbandonJourney: () => ({ reason: 'XREASON' }),
  SetWeather: ({ pick }) => ({ weather: pick(['fog', 'rain', null]) }),
  SetRoleDc: ({ pick, roll }) => ({
    role: pick(['Guide', 'Scout', 'Navigator', 'Forager']),
    dc: pick([roll(25), null]),
  }),
  SaveRoute: (lucky, { state }) => ({
    route: {
      name: `XROUTE ${lucky.roll(9)}`,
      legs: [{ name: 'XAHEAD', miles: 9, dc: 10, ...randomTrimmings(lucky, state) }],
    },
    replaces: maybe(lucky, oneOf(lucky, state.routes)?.name),
  }),
  RemoveRoute: (lucky, { state }) => ({ name: oneOf(lucky, state.routes)?.name }),
  SaveTable: (lucky) => {
    const name = lucky.pick(TABLES);
    const rows = [
      { from: 1, to: 2, text: '1d4 wolves', secret: 'XROW', once: lucky.chance(50) },
      { from: 3, to: 3, text: words(lucky, false) },
      { from: 4, to: 4, text: 'Tracks', table: name === TABLES.at(-1) ? undefined : TABLES.at(-1) },
    ];
    return { table: { name, formula: '1d4', rows }, replaces: name };
  },
  RemoveTable: (lucky, { state }) => ({ name: oneOf(lucky, state.tables)?.name }),
  SaveMap: ({ chance }) => {
    const shown = chance(50);
    const size = { width: 400, height: 300, milesPerPixel: 0.3 };
    return { map: { hash: shown ? OPEN_MAP : SECRET_MAP, name: 'XMAP', shown, ...size } };
  },
  RemoveMap: (lucky, { state }) => ({ hash: oneOf(lucky, state.maps)?.hash }),
  SaveRulebook: (lucky, { state }) => ({
    rulebook: randomRulebook(lucky, state.journey?.rules ?? 'daily', `Book ${lucky.roll(3)}`),
  }),
  ChooseRulebook: (lucky, { state }) => {
    const { rules = 'daily', name } = oneOf(lucky, state.rulebooks) ?? {};
    return { rules, name };
  },
  RemoveRulebook: (lucky, { state }) => ({ name: oneOf(lucky, state.rulebooks)?.name }),
};

const grids = {
  EndExploration: () => ({ reason: 'XREASON' }),
  SaveGrid: (lucky, { state }) => {
    const over = { map: lucky.pick([OPEN_MAP, SECRET_MAP]), origin: [0, 0], radius: [20, 20] };
    const lattice = { columns: 9, rows: 9, flat: lucky.chance(50), shifted: 'odd', first: 1 };
    return {
      id: maybe(lucky, oneOf(lucky, state.grids)?.id),
      frame: { name: `Reach ${lucky.roll(99)}`, miles: 6, ...lattice, over: maybe(lucky, over) },
    };
  },
  RemoveGrid: (_, { state }) => ({ grid: state.grids?.at(-1)?.id }),
  SaveBrush: (lucky, { state }) => {
    const grid = oneOf(lucky, state.grids);
    const land = { dc: lucky.roll(20), country: lucky.pick(COUNTRIES), dayTable: TABLES[0] };
    return {
      grid: grid?.id,
      id: maybe(lucky, oneOf(lucky, grid?.brushes)?.id),
      brush: { name: `Heath ${lucky.roll(99)}`, colour: '#778855', ...land },
    };
  },
  RemoveBrush: (lucky, { state }) => {
    const grid = oneOf(lucky, state.grids);
    return { grid: grid?.id, id: oneOf(lucky, grid?.brushes)?.id };
  },
  PaintHexes: (lucky, { state }) => {
    const grid = oneOf(lucky, state.grids);
    return { grid: grid?.id, brush: oneOf(lucky, grid?.brushes)?.id, runs: runs(lucky) };
  },
  RevealHexes: (lucky, { state }) => ({
    grid: oneOf(lucky, state.grids)?.id,
    shown: lucky.chance(70),
    runs: runs(lucky),
  }),
  KeyHexes: (lucky, { state }) => ({
    grid: oneOf(lucky, state.grids)?.id,
    entries: [{ hex: anyHex(lucky), keyed: { note: 'XKEY', places: placesIn(state.pages) } }],
  }),
};

const writing = {
  EndSession: () => ({}),
  TitleSession: ({ roll }, { state }) => ({
    number: roll(state.session.number || 1),
    title: `Evening ${roll(99)}`,
  }),
  RecordSession: ({ roll, chance }) => ({ number: roll(9), day: -roll(90), undated: chance(30) }),
  SetNextSession: ({ roll }, { state }) => ({ number: state.session.number + roll(9) }),
  WriteNote: (lucky, { state }) => {
    const secret = lucky.chance(50);
    const by = secret ? undefined : maybe(lucky, lucky.pick(state.party).id);
    return { text: words(lucky, secret), markdown: !by, secret, by };
  },
  ReviseNote: (lucky, { state }) => {
    const secret = lucky.chance(50);
    const note = lucky.roll(state.notes || 1);
    return { note, text: words(lucky, secret), markdown: true, secret };
  },
  StrikeNote: ({ roll }, { state }) => ({ note: roll(state.notes || 1) }),
  AddPages: ({ roll }) => ({ pages: [{ kind: 'place', name: `Well ${roll(3)}` }] }),
  SavePage: (lucky) => ({
    page: {
      ...{ kind: 'place', name: `Ford ${lucky.roll(99)}`, offers: lucky.some(['rest', 'water']) },
      ...{ about: words(lucky, false), secrets: words(lucky, true) },
      otherNames: [{ name: `XALIAS ${lucky.roll(99)}` }],
      picture: maybe(lucky, PICTURE),
      spot: { map: lucky.pick([OPEN_MAP, SECRET_MAP]), point: point(lucky) },
    },
  }),
  RemovePage: (lucky, { state }) => ({ id: oneOf(lucky, state.pages)?.id }),
  RecordJourney: (lucky, { state }) => {
    const from = lucky.pick([state.today, -lucky.roll(90)]);
    const legs = [{ name: 'The Sound', miles: 9, dc: 10, ...randomTrimmings(lucky, state) }];
    const told = { account: words(lucky, false), secrets: words(lucky, true) };
    return {
      number: maybe(lucky, oneOf(lucky, state.recorded)?.number),
      journey: { name: 'By barge', from, to: from + lucky.roll(3), who: ['c1'], legs, ...told },
    };
  },
  StrikeJourney: (lucky, { state }) => ({ number: oneOf(lucky, state.recorded)?.number }),
  AddPicture: () => ({ hash: PICTURE, name: 'XSKETCH' }),
  WritePassage: (lucky, { state }) => {
    const secret = lucky.chance(50);
    return {
      ...{ passage: randomPassage(lucky, state), audience: secret ? 'dm' : 'players' },
      how: lucky.pick(['add', 'replace', 'hide']),
      title: maybe(lucky, secret ? 'XHEADING' : 'A heading'),
      ...{ text: words(lucky, secret), day: state.today, facts: '' },
    };
  },
  RestorePassage: (lucky, { state }) => {
    const { passage, audience } = oneOf(lucky, state.rewrites) ?? {};
    return { passage, audience };
  },
};

const prep = {
  SavePrepared: (lucky, { state }) => ({
    id: maybe(lucky, oneOf(lucky, state.prepared)?.id),
    prepared: {
      ...{ title: 'XTITLE', aloud: words(lucky, false), secrets: words(lucky, true) },
      pin: lucky.pick([{ at: 'call' }, { at: 'date', day: state.today + lucky.roll(3) }]),
      table: maybe(lucky, oneOf(lucky, state.tables)?.name),
    },
  }),
  RemovePrepared: (lucky, { state }) => ({ id: oneOf(lucky, state.prepared)?.id }),
  CallPrepared: (lucky, { state }) => ({ id: oneOf(lucky, state.prepared)?.id }),
  VisitPlace: (lucky, { state }) => ({ page: oneOf(lucky, placesIn(state.pages)) }),
  CallEncounter: (lucky, { state }) =>
    state.tables.length > 0 ? { table: lucky.pick(state.tables).name } : { text: 'A bear' },
  DrawEncounter: (lucky, { state, question }) => ({
    key: question?.key,
    table: oneOf(lucky, state.tables)?.name ?? TABLES[0],
    row: maybe(lucky, lucky.roll(3) - 1),
  }),
  Reword: (lucky, { question }) => ({ key: question?.key, text: words(lucky, false) }),
};

const rolls = {
  Reroll: (_, { question }) => {
    const { key, sides, count } = question?.rolls?.[0] ?? {};
    return { key, sides, count };
  },
  Roll: (_, { state, question }) => ({ key: question?.key, attempt: state.rerolls[question?.key] }),
  ChangeRoll: ({ pick, roll }, { question }) => ({
    key: question?.key,
    changes: [
      pick([
        { kind: 'dc', dc: roll(25), reason: 'XRULING' },
        { kind: 'outcome', outcome: 'failed', reason: 'XRULING' },
        { kind: 'bonus', name: 'Ring', amount: roll(9) - 5 },
        { kind: 'disadvantage', name: 'Mud' },
        { kind: 'skill', skill: 'nature' },
        { kind: 'inspiration', spend: true },
      ]),
    ],
  }),
  Correct: ({ pick }, { state }) => ({
    ...{ why: 'ruling', reason: 'XRULING' },
    party: [{ who: pick(state.party).id, dead: false, exhaustion: -3, hp: 9 }],
  }),
  ClaimRole: (lucky, { state }) => {
    const open = openBoard(state);
    const watch = open?.board.read(open.choice.suggested).watch;
    return {
      key: open?.choice.key,
      by: oneOf(lucky, open?.choice.cast),
      role: oneOf(lucky, open?.board.roles)?.id,
      shifts: watch && lucky.some([0, 1, 2, 3]),
    };
  },
  ChallengeRoll: (_, { entries }) => {
    const { key, who } = entries.map(rollIn).findLast((roll) => roll?.who) ?? {};
    return { key, by: who, text: 'I had help.', advantage: true };
  },
  DismissChallenge: (_, { state, entries }) => ({
    key: (state.challenges?.[0] ?? entries.map(rollIn).find(Boolean))?.key,
  }),
  SettleContest: (_, { entries }) => {
    const entry = entries.findLast(rollIn);
    const roll = entry && rollIn(entry);
    const verdict = { claim: 'XCLAIM', verdict: 'upheld', changed: [], setAside: [] };
    return { key: roll?.key, rolledOn: entry?.day, roll, ...verdict };
  },
};

const FIELDS = { ...party, ...world, ...grids, ...writing, ...prep, ...rolls };

export const DESK_WORK = Object.keys(FIELDS);

/** Something from the DM's other screens, or from a player's seat. It may be refused. */
export function randomDeskWork(lucky, action, type = lucky.pick(DESK_WORK)) {
  return { type, ...FIELDS[type](lucky, action) };
}
