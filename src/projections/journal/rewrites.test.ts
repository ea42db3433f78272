import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { ASH, MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { lineage } from '../../log/ledger/lineage';
import { playersView } from '../players/view';
import { rollsKnown } from '../seats/own';
import { readingOf } from '../seats/reading';
import { knownPages, occasionsOf } from '../timeline/occasions';
import { recapOf } from '../timeline/stories';
import { openTimeline } from '../timeline/timeline';
import { DEFAULT_OPTIONS, writeJournal } from './journal';
import {
  asTyped,
  generatedBlocks,
  generatedChronicle,
  rewritesAt,
  standingOf,
  undoneRewrites,
  writingPassage,
} from './rewrites';
import { textOf } from './testing/journals';

const day = (from, to = from) => ({ of: 'days', journey: 1, from, to });
const OPENING = { of: 'opening', journey: 1 };
const SESSION = { of: 'session', number: 1 };

/** Sixty miles, which take four days because the Guide's first roll is a 7. */
async function played(until) {
  const { ledger, log } = await openTestCampaign();
  const give = (...commands) => ledger.act((action) => commands.forEach((it) => action.give(it)));
  await ledger.act((action) => {
    action.give({
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ ...MOOR, miles: 60 }],
    });
    playUntil(action, '2/dusk', { '1/guide/1': [7] });
    action.give({ type: 'WriteNote', text: 'A heron.', secret: false });
    playUntil(action, until);
  });
  const now = async () => ({
    state: ledger.current.state,
    entries: await lineage(log, log.head.tip),
  });
  const generated = async (audience = 'players') =>
    finished(generatedChronicle('test', (await now()).entries, audience));
  return {
    ...{ ledger, log, give, generated },
    text: async (options) => textOf(await now(), options),
    async write(passage, more = {}) {
      const words = { passage, audience: 'players', how: 'replace', text: 'We **sang**.', ...more };
      await give(...writingPassage(ledger.current.state, await generated(words.audience), words));
    },
    async standings() {
      const chronicle = await generated();
      return ledger.current.state.rewrites.map((it) => standingOf(it, chronicle));
    },
    async replay(key, face) {
      const contest = await openContest(log, log.records.find((it) => it.command?.key === key).n);
      await ledger.branch(beginReplay(contest, { dice: { faces: [face] } }, 0).action);
    },
  };
}

describe('a day', () => {
  it('is rewritten and titled, keeps its notes, and can be had back', async () => {
    const game = await played();
    const before = await game.text();
    await game.write(day(2), { title: '*The* song' });
    expect(await game.text()).toMatch(
      /### \\\*The\\\* song \(Day 2: [^\n]*\)\n\nWe \*\*sang\*\*\.\n\n> A heron\.\n\n### Day 3/,
    );
    await game.give({ type: 'RestorePassage', passage: day(2), audience: 'players' });
    expect(await game.text()).toBe(before);
  });

  it('is added to, and nothing else changes', async () => {
    const game = await played();
    const before = await game.text();
    await game.write(day(2), { how: 'add' });
    expect((await game.text()).split('We **sang**.\n\n')).toHaveLength(2);
    expect((await game.text()).replace('We **sang**.\n\n', '')).toBe(before);
  });

  it('is hidden from the players with its notes, and the DM is told so', async () => {
    const game = await played();
    await game.write(day(2), { how: 'hide', title: 'The song' });
    expect(await game.text()).not.toMatch(/Day 2|heron|sang|song/);
    expect(await game.text({ audience: 'dm' })).toMatch(
      /Day 2[^]*heron[^]*Hidden from the players/,
    );
  });

  it('is found from its date, within days that were rewritten as one', async () => {
    const game = await played();
    await game.write(day(2, 3));
    expect(await game.text()).toMatch(/Days 2 to 3[^\n]*\n\nWe \*\*sang/);
    const { rewrites } = game.ledger.current.state;
    expect(rewritesAt(2, await game.generated(), rewrites)).toEqual({
      passage: day(3),
      written: rewrites,
    });
  });
});

it('writes on a journey’s opening and on a game session, in every scope', async () => {
  const game = await played();
  await game.write(OPENING, { title: 'The long way', text: 'It began badly.' });
  expect(await game.text()).toContain('## The long way\n\nIt began badly.\n\n### Day 1');
  expect(await game.text({ scope: { of: 'journey', number: 1 } })).toMatch(
    /^# The long way\n[^]*badly/,
  );

  await game.write(SESSION, { title: 'Songs' });
  expect(await game.text()).toMatch(/Session 1: Songs\n\nWe \*\*sang[^]*heron/);
  expect(await game.text({ scope: SESSION })).toMatch(/^# Session 1: Songs\n[^]*sang/);
  expect(await game.text()).not.toMatch(/Day \d/);
  await game.write(SESSION, { how: 'hide' });
  expect(await game.text({ scope: SESSION })).not.toMatch(/Day \d|heron|sang/);
});

it.each(['replace', 'add', 'hide'])(
  'keeps the DM’s own version from the players: %s',
  async (how) => {
    const game = await played();
    await game.write(day(3));
    const before = await game.text({ style: 'obsidian' });
    for (const passage of [day(2), day(3), day(9), OPENING, SESSION])
      await game.write(passage, { audience: 'dm', how, title: 'Lich', text: '[[Vask]] waits.' });
    expect(await game.text({ style: 'obsidian' })).toBe(before);
    expect((await game.text({ audience: 'dm' })).includes('Vask waits')).toBe(how !== 'hide');
  },
);

describe('the DM’s words', () => {
  it('are kept through a replay, and flagged only where the facts have changed', async () => {
    const game = await played();
    for (const passage of [OPENING, day(3), day(4)])
      await game.write(passage, { text: `On ${passage.from}.` });
    await game.replay('1/1/guide/1', 8);
    expect(await game.standings()).toEqual(['holds', 'holds', 'holds']);
    await game.ledger.undo();

    await game.replay('1/1/guide/1', 10);
    expect(await game.standings()).toEqual(['holds', 'changed', 'gone']);
    expect(await game.text()).toMatch(/Day 3[^\n]*\n\nOn 3\.\n\n### 4 June 2024\n\nOn 4\./);
    expect(asTyped(generatedBlocks(day(3), await game.generated()))).toMatch(/miles/);
    await game.write(day(3));
    expect(await game.standings()).toEqual(['holds', 'gone', 'holds']);
  });

  it.each([
    ['replace', 'changed'],
    ['add', 'holds'],
  ])('that %s to a day still in play: %s as it goes on', async (how, standing) => {
    const game = await played('3/dusk');
    await game.write(day(3), { how });
    await game.give({ type: 'WriteNote', text: 'A cairn.', secret: false });
    expect(await game.standings()).toEqual(['holds']);
    await game.ledger.act((action) => playUntil(action, '4/dawn'));
    expect(await game.standings()).toEqual([standing]);
  });

  it('are offered again when undo takes back the day under them', async () => {
    const game = await played('3/dawn');
    await game.ledger.act((action) => playUntil(action, '4/dawn'));
    await game.write(day(3));
    const undone = () => undoneRewrites(game.log, game.ledger.current.state);
    expect(await undone()).toEqual([]);
    await game.ledger.undo();
    expect(await game.text()).not.toContain('sang');
    await game.ledger.undo();
    const [words] = await undone();
    expect([words.text, standingOf(words, await game.generated())]).toEqual([
      'We **sang**.',
      'gone',
    ]);
    await game.give({ type: 'RestorePassage', passage: day(3), audience: 'players' });
    expect(await undone()).toEqual([]);
  });
});

it('starts a rewrite from a journey’s opening, and from its last day with the close', async () => {
  const chronicle = await (await played()).generated();
  expect(asTyped(generatedBlocks(OPENING, chronicle))).toMatch(/^One .* set out/);
  expect(asTyped(generatedBlocks(day(4), chronicle))).toMatch(/In all, the road took 12 rations/);
});

it('counts a mention in a rewrite as its page coming up, for that audience', async () => {
  const { ledger, write } = await played('3/dawn');
  await write(day(1), { text: 'Met [[Odo]].' });
  await write(day(2), { text: 'Missed [[Vask]].', audience: 'dm' });
  const { state } = ledger.current;
  expect(occasionsOf(state, [])).toMatchObject([{ day: 0 }, { day: 1 }]);
  expect([...knownPages(state, occasionsOf(state, []))]).toEqual([1]);
});

describe('what is kept from the players', () => {
  /** Day 1 has an encounter, and is written on in the next game session. */
  async function ambushed(passage, words) {
    const { ledger, log } = await openTestCampaign();
    await ledger.act((action) => {
      action.give({ type: 'StartSession' });
      action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
      playUntil(action, '2/dusk', { '1/scout/1': [7] });
      action.give({ type: 'StartSession' });
      action.give({
        type: 'WritePassage',
        passage,
        audience: 'players',
        text: 'Calm.',
        day: 0,
        facts: '',
        ...words,
      });
    });
    const [first] = await (await openTimeline(log, log.head.tip)).sessions(1, 1);
    return (await recapOf(log, first, ledger.current.state.reckoning)).join(' ');
  }

  it.each([
    [day(1), { how: 'hide' }, /^The party spent a day on the road, by way of the moor\. When/],
    [
      day(1),
      { how: 'replace' },
      /^The party spent two days on the road, by way of the moor\. When/,
    ],
    [SESSION, { how: 'replace' }, /^The party spent two days on the road\. When/],
    [SESSION, { how: 'hide' }, /^$/],
    [day(1), { how: 'add' }, /encounter/],
    [day(1), { how: 'hide', audience: 'dm' }, /encounter/],
    [OPENING, { how: 'hide' }, /encounter/],
  ])('is not in the recap: %j, %j', async (passage, words, told) => {
    expect(await ambushed(passage, words)).toMatch(told);
  });

  it.each([day(2), SESSION])('is not in their window or on a phone: %j', async (passage) => {
    const game = await played('2/dusk');
    await game.give({ type: 'SavePage', page: { kind: 'person', name: 'Odo', about: 'A spy.' } });
    await game.give({ type: 'WriteNote', text: 'Met [[Odo]].', secret: false, markdown: true });
    const seen = async () => {
      const { state, recent } = game.ledger.current;
      const { rolls, met } = playersView(state, recent);
      const entries = await lineage(game.log, game.log.head.tip);
      const journal = finished(writeJournal(game.log.summary, entries, DEFAULT_OPTIONS));
      return [
        rolls.some(({ date }) => date === null),
        met.length > 0,
        rollsKnown({ state, recent, salt: '', who: ASH }).some(({ roll }) =>
          roll.key.startsWith('1/2/'),
        ),
        JSON.stringify(readingOf(journal, 0)).includes('Odo'),
      ];
    };
    expect(await seen()).toEqual([true, true, true, true]);
    await game.write(passage, { how: 'hide' });
    expect(await seen()).toEqual([false, false, false, false]);
  });

  it('is not a journey’s worst roll', async () => {
    const game = await played();
    const worst = async (audience) => (await game.generated(audience)).accounts[1].worst;
    const before = await worst('players');
    expect(before).toBeDefined();
    await game.write(day(1, 4), { how: 'hide' });
    expect(await worst('players')).toBeUndefined();
    expect(await worst('dm')).toBeDefined();
  });
});
