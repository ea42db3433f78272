import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rollIn } from '../../campaign/entry';
import { defaultAnswers } from '../../campaign/play-on';
import { luck, playRandomly } from '../../campaign/testing/random-play';
import { ASH, four, MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { closeReplay, uphold } from '../../contest/verdict';
import { lineage } from '../../log/ledger/lineage';
import { memoryLog } from '../../log/ledger/log';
import { marksOf } from './marks';
import { planOf, withPlan } from './plan';
import { storyOf } from './stories';
import { openTimeline } from './timeline';

const HOUR = 3_600_000;

async function everything(timeline) {
  const [{ days }, sessions] = [await timeline.days(-1e7, 1e7), await timeline.sessions(0, 1e6)];
  return { days, sessions, totals: timeline.totals };
}

const shown = async (log) => everything(await openTimeline(log, log.head.tip));

async function campaign(options) {
  const { log, ledger, clock } = await openTestCampaign(options);
  const give = (...commands) =>
    ledger.act((action) => commands.forEach((each) => action.give(each)));
  return {
    ...{ log, ledger, clock, give },
    start: (rules, legs) => give({ type: 'StartJourney', name: 'Out', rules, legs }),
    play: (until, given) => ledger.act((action) => playUntil(action, until, given)),
    shown: () => shown(log),
  };
}

describe('the days', () => {
  it('has a day-by-day journey’s legs, miles, lost time and rests', async () => {
    const game = await campaign();
    await game.start('daily', [
      { ...MOOR, miles: 10 },
      { name: 'The fen', miles: 30, dc: 10 },
    ]);
    await game.play(null, {
      '2/dawn': { pace: 'halt' },
      '3/dawn': { pace: 'normal' },
      '3/guide/1': [3],
    });
    const { days, totals } = await game.shown();
    expect(days.map(({ road, miles, rest, lost }) => [road.legs, miles, rest, lost])).toEqual([
      [['The moor', 'The fen'], 20, 'night', undefined],
      [['The fen'], undefined, 'day', undefined],
      [['The fen'], 20, 'night', ['10 miles the wrong way']],
      [['The fen'], 20, undefined, undefined],
    ]);
    expect(days.map(({ levels }) => levels.rations)).toEqual([36, 32, 28, 28]);
    expect(days.at(-1).endings).toEqual([{ journey: 1, name: 'Out', how: 'arrived' }]);
    expect(totals).toMatchObject({ miles: 60, days: 4 });
  });

  it('shares a long journey’s miles among its days, however many are lost', async () => {
    const game = await campaign({ rations: 200 });
    await game.start('long', [
      { ...MOOR, miles: 205 },
      { name: 'The gate', miles: 2, dc: 10 },
    ]);
    await game.play(null, { '6/check/c1': [1] });
    const { days, totals } = await game.shown();
    expect(days[5].lost).toEqual([expect.stringMatching(/^\d+ days? lost$/)]);
    expect(days.length).toBeGreaterThan(11);
    expect(totals).toMatchObject({ miles: 207, days: days.length });
  });

  it('keeps notes on any date, as they were last written', async () => {
    const game = await campaign();
    await game.give(
      ...[900_000, -70, -65, 3].map((day) => ({ type: 'WriteNote', text: `On ${day}`, day })),
      { type: 'ReviseNote', note: 2, text: 'Long ago', secret: false },
      { type: 'StrikeNote', note: 4 },
      { type: 'ReviseNote', note: 4, text: 'Still struck', secret: false },
    );
    const notes = (await game.shown()).days.flatMap(({ notes = [] }) => notes);
    expect(notes.map(({ day, text, secret }) => [day, text, secret])).toEqual([
      [-70, 'Long ago', false],
      [-65, 'On -65', true],
      [900_000, 'On 900000', true],
    ]);
  });

  it('carries the levels over days that pass, and past pages with only a note', async () => {
    const game = await campaign({ party: four({ Ash: { exhaustion: 3 } }) });
    await game.give(
      { type: 'RestSafely', nights: 2 },
      { type: 'PassDays', until: 5000 },
      { type: 'WriteNote', text: 'Between', day: 4200 },
    );
    const timeline = await openTimeline(game.log, game.log.head.tip);
    expect((await timeline.days(0, 2)).days.map(({ rest }) => rest)).toEqual([
      'day',
      'day',
      undefined,
    ]);
    expect(await timeline.days(4300, 4330)).toMatchObject({
      days: [],
      before: { exhaustion: { [ASH]: 1 } },
    });
  });

  it('marks each day of downtime, and tells it once', async () => {
    const game = await campaign();
    await game.give({ type: 'PassDays', until: 3 });
    const { days } = await game.shown();
    const { reckoning } = game.ledger.current.state;
    const stories = await Promise.all(days.map((day) => storyOf(game.log, day, reckoning)));
    expect(days.map((day) => marksOf(day, String).map(({ words }) => words))).toEqual([
      ['Downtime'],
      ['Downtime'],
      ['Downtime'],
      [],
    ]);
    expect(stories).toEqual([['Three days went by.'], [], [], []]);
  });

  it.each([
    ['another sets out that day', [{ type: 'AbandonJourney' }], 0],
    [
      'it had long been halted',
      [{ type: 'HaltJourney' }, { type: 'PassDays', until: 4 }, { type: 'AbandonJourney' }],
      4,
    ],
  ])('keeps the mark of an abandoned journey when %s', async (_, commands, date) => {
    const game = await campaign();
    await game.start('daily', [MOOR]);
    await game.give(...commands);
    await game.start('daily', [MOOR]);
    const [day] = withPlan(
      (await game.shown()).days,
      planOf(game.ledger.current.state),
      0,
      30,
    ).slice(date);
    expect(marksOf(day, String)).toContainEqual({ kind: 'abandoned', words: 'Abandoned: Out' });
  });

  it('marks a contest on the day of its roll', async () => {
    const game = await campaign();
    await game.start('daily', [MOOR]);
    await game.play('3/dawn');
    const roll = (await lineage(game.log, game.log.head.tip)).find(rollIn);
    await game.give(...uphold(await openContest(game.log, roll.n), 'I had advantage'));
    const contests = (await game.shown()).days.map((day) => day.contests);
    expect(contests).toEqual([[expect.stringMatching(/: upheld$/)], undefined, undefined]);
  });

  it.each([
    ['daily', ['The moor', 'The moor', 'The fen', 'The fen'], []],
    ['long', ['The moor', 'The moor', 'The fen', 'The fen'], [15]],
  ])('draws the %s plan ahead, around a note', async (rules, legs, checks) => {
    const game = await campaign();
    await game.start(rules, [
      { ...MOOR, miles: 40 },
      { name: 'The fen', miles: 40, dc: 15 },
    ]);
    await game.give({ type: 'WriteNote', text: 'Market day', day: 2 });
    const days = withPlan((await game.shown()).days, planOf(game.ledger.current.state), 0, 30);
    expect(days.flatMap(({ road }) => road.legs)).toEqual(legs);
    expect(days.flatMap(({ road }) => road.checks ?? [])).toEqual(checks);
    expect(days[2].notes).toHaveLength(1);
    expect(days[3].road).toMatchObject({ planned: true, due: true });
  });
});

it('lists game sessions, with one that began by itself after a gap', async () => {
  const game = await campaign();
  const first = game.clock.now;
  await game.start('daily', [MOOR]);
  await game.play('3/dawn');
  game.clock.now += 7 * 24 * HOUR;
  await game.play('4/dawn');
  await game.give({ type: 'TitleSession', number: 1, title: 'Setting out' });
  const { sessions, days } = await game.shown();
  expect(sessions).toMatchObject([
    { number: 1, title: 'Setting out', at: first, from: 0, to: 2, miles: 40 },
    { number: 2, at: game.clock.now, from: 2, to: 3, miles: 20 },
  ]);
  expect(days[0].sessions).toEqual([{ number: 1, title: 'Setting out' }]);
});

describe('the cache', () => {
  async function wander(game, lucky, entries) {
    await game.ledger.act((action) => {
      if (!action.state.session.open) action.give({ type: 'StartSession' });
      for (let turn = 0; turn < entries; turn++) playRandomly(lucky, action);
      const { notes, session, party } = action.state;
      if (notes)
        action.give({
          type: lucky.pick(['StrikeNote', 'ReviseNote']),
          note: lucky.roll(notes),
          text: 'Anew',
          secret: true,
        });
      action.give({
        type: 'TitleSession',
        number: lucky.roll(session.number),
        title: `At ${notes}`,
      });
      for (const { id, dead } of party) {
        if (dead)
          action.give({
            type: 'Correct',
            why: 'ruling',
            party: [{ who: id, dead: false, exhaustion: -6, hp: 9 }],
          });
      }
    });
  }

  async function replay({ log, ledger, clock }, lucky) {
    const rolls = ledger.current.recent.filter((entry) => rollIn(entry)?.sides === 20);
    if (rolls.length === 0) return;
    const contest = await openContest(log, lucky.pick(rolls).n);
    const replay = beginReplay(contest, { dice: {} }, clock.now);
    while (replay.ask) replay.answer(...defaultAnswers(replay.ask.question));
    await ledger.branch(closeReplay(contest, replay, 'Again', clock.now));
  }

  /** The same log, with a cache that keeps only some of what it is given. */
  const forgetful = (log, keeps) => ({
    read: log.read,
    summary: log.summary,
    cache: {
      put: log.cache.put,
      get: async (key) => (keeps(key) ? log.cache.get(key) : undefined),
    },
  });

  it('never changes what is shown, through play, undo, other branches and replays', async () => {
    const moves = fc.array(fc.constantFrom('play', 'play', 'undo', 'redo', 'switch', 'replay'), {
      minLength: 8,
      maxLength: 8,
    });
    const property = fc.asyncProperty(fc.nat(), moves, async (seed, moves) => {
      const [game, lucky] = [await campaign(), luck(seed)];
      const { log, ledger } = game;
      await wander(game, lucky, 900);
      let followed = await openTimeline(log, log.head.tip);
      for (const move of moves) {
        const [earlier, asItWas] = [followed, structuredClone(await everything(followed))];
        if (move === 'play') await wander(game, lucky, lucky.roll(250));
        else if (move === 'replay') await replay(game, lucky);
        else if (move === 'switch')
          await ledger.switchTo(
            lucky.pick(log.records.filter(({ kind, n }) => kind === 'entry' && n > 20)).n,
          );
        else await ledger[move]();

        const rebuilt = await shown(memoryLog(log.records));
        const patchy = await openTimeline(
          forgetful(log, () => lucky.chance(60)),
          log.head.tip,
        );
        followed = await followed.at(log.head.tip);
        expect(await everything(patchy)).toEqual(rebuilt);
        expect(await everything(followed)).toEqual(rebuilt);
        expect(await shown(log)).toEqual(rebuilt);
        expect(await everything(earlier)).toEqual(asItWas);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 4 });
  }, 120_000);

  it('reads no entries to open again, and only the latest after an undo', async () => {
    const game = await campaign();
    await wander(game, luck(1), 3000);
    await game.give({ type: 'WriteNote', text: 'Undone' });
    const shares = [];
    await openTimeline(game.log, game.log.head.tip, (share) => shares.push(share));
    expect(shares.length).toBeGreaterThan(10);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    let earliest = Infinity;
    const read = (from, to) => ((earliest = Math.min(earliest, from)), game.log.read(from, to));
    const watched = { ...game.log, read };
    await (await openTimeline(watched, game.log.head.tip)).days(0, 30);
    expect(earliest).toBe(Infinity);
    await game.ledger.undo();
    await openTimeline(watched, game.log.head.tip);
    expect(earliest).toBeGreaterThan(game.log.head.n - 1100);
  }, 60_000);
});
