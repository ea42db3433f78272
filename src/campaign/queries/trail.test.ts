import { describe, expect, it } from 'vitest';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { closeReplay } from '../../contest/verdict';
import { lineage } from '../../log/ledger/lineage';
import { reversed } from '../../model/route/route';
import { openTimeline } from '../../projections/timeline/timeline';
import { rollIn } from '../entry';
import { defaultAnswers } from '../play-on';
import { openTestCampaign, playUntil, setOut } from '../testing/table';
import { courseOf } from './trail';

const map = 'a'.repeat(64);
const line = (from, to) => ({
  map,
  points: [
    [from, 0],
    [to, 0],
  ],
});
const leg = (miles, from?, to?) => ({
  name: `${miles} miles`,
  miles,
  dc: 10,
  path: to && line(from, to),
});
const LEGS = [leg(10, 0, 100), leg(40, 100, 500)];
const across = (trip) => courseOf(trip.state).party?.point[0];

describe('the party’s place', () => {
  it('moves along the line with the miles walked', () => {
    const trip = setOut('daily', { legs: LEGS });
    expect(courseOf(trip.state)).toEqual({
      behind: [],
      ahead: [line(0, 100), line(100, 500)],
      party: { map, point: [0, 0] },
    });
    expect(courseOf(trip.to('2/dawn').state)).toEqual({
      behind: [line(0, 100), line(100, 200)],
      ahead: [line(200, 500)],
      party: { map, point: [200, 0] },
    });
  });

  it('stays where the party left the way while it is off course', () => {
    expect(across(setOut('daily', { legs: LEGS }).to('2/dawn', { '1/guide/2': [2] }))).toBe(100);
  });

  it('keeps to the line when a leg’s miles are changed', () => {
    const trip = setOut('daily', { legs: LEGS }).to('2/dawn');
    trip.and({ type: 'ChangeLegs', legs: [LEGS[0], { ...LEGS[1], miles: 20 }] });
    expect(across(trip)).toBe(300);
  });

  it('starts from the far end of a route that is reversed', () => {
    const trip = setOut('daily', { legs: reversed(LEGS) });
    expect([across(trip), across(trip.to('2/dawn'))]).toEqual([500, 300]);
  });

  it('is unknown in the middle of a leg that is not drawn, and known at its end', () => {
    const trip = setOut('daily', { legs: [leg(40), leg(50, 100, 500)] });
    expect([across(trip.to('2/dawn')), across(trip.to('3/dawn'))]).toEqual([undefined, 100]);
  });

  it('goes by days on a long journey, past a leg that takes none', () => {
    const trip = setOut('long', { legs: [leg(30, 0, 100), leg(5, 100, 110), leg(40, 110, 510)] });
    const places = new Set();
    while (trip.question) {
      places.add(across(trip));
      const { question } = trip;
      trip.and(
        question.kind === 'choice'
          ? { type: 'Choose', key: question.key, answer: question.suggested }
          : { type: 'Roll', key: question.key, faces: Array(question.rolls[0].count).fill(10) },
      );
    }
    // The legs take 2, 0 and 2 days, and nothing is asked after the first day.
    expect([...places]).toEqual([0, 100, 310, 510]);
  });
});

describe('trails', () => {
  async function travel(legs, until, given?) {
    const { log, ledger, clock } = await openTestCampaign();
    await ledger.act((action) => {
      action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs });
      playUntil(action, until, given);
    });
    return {
      log,
      ledger,
      clock,
      trails: async () => (await openTimeline(log, log.head.tip)).trails(),
    };
  }

  it('are left by a journey that arrives, and go with an undo', async () => {
    const { ledger, trails } = await travel(LEGS, null);
    const [behind, party] = [[line(0, 100), line(100, 500)], { map, point: [500, 0] }];
    expect(await trails()).toEqual([
      { journey: 1, name: 'Out', endedOn: 2, arrived: true, behind, party },
    ]);
    await ledger.undo();
    expect(await trails()).toEqual([]);
  });

  it('stop where a journey was given up, and move when that is replayed', async () => {
    const { log, ledger, clock, trails } = await travel(LEGS, '2/dawn', { '1/guide/2': [8] });
    await ledger.act((action) => action.give({ type: 'AbandonJourney' }));
    expect(await trails()).toMatchObject([
      { arrived: false, behind: [line(0, 100)], party: { point: [100, 0] } },
    ]);

    const rolled = (await lineage(log, log.head.tip)).find(
      (entry) => rollIn(entry)?.key === '1/1/guide/2',
    );
    const contest = await openContest(log, rolled.n);
    const replay = beginReplay(contest, { dice: { faces: [15] } }, clock.now);
    while (replay.ask) replay.answer(...defaultAnswers(replay.ask.question));
    await ledger.branch(closeReplay(contest, replay, 'It was a 15', clock.now));
    expect(await trails()).toMatchObject([{ behind: [line(0, 100), line(100, 200)] }]);
  });

  it('are not left by a journey that was never drawn', async () => {
    expect(await (await travel([leg(30)], null)).trails()).toEqual([]);
  });
});
