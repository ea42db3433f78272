import { describe, expect, it } from 'vitest';
import { stateAfter } from '../campaign/action';
import { pending } from '../campaign/pending';
import { ruleSet } from '../campaign/registry';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../campaign/testing/table';
import { forecastScenario } from '../scenario/forecast';
import { forecast } from './forecast';
import { reseated } from './seatings';
import { chanceOf, meanOf, quantile } from './tally';

const SURE = { survival: 30, stealth: 30, perception: 30, persuasion: 30, conSave: 30 };
const alone = (bonus, more) => [{ name: 'Ash', bonus: { ...SURE, ...bonus }, ...more }];

function report(state, { levers = {}, runs = 2000, advise = false, commands = [] } = {}) {
  return [...forecast([{ state, commands, levers }], { seed: 7, runs, advise })].at(-1);
}
const tally = (state, options) => report(state, options).tallies[0];

/** Within four standard errors, which a right answer misses once in 15,000 seeds. */
function expectChance(times, runs, exact) {
  expect(Math.abs(times / runs - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / runs));
}

describe('the forecast, on cases that can be worked out', () => {
  it('finds that one rushed day exhausts a +2 save five times in six', () => {
    const { state } = setOut('daily', {
      party: alone({ conSave: 2 }),
      legs: [{ ...MOOR, miles: 30 }],
    });
    const { runs, exhaustion } = tally(state, { levers: { pace: 'rush' } });
    expectChance(exhaustion[ASH][0], runs, 0.65 * 0.55 * 0.45);
  });

  it('spreads the arrival as the Guide’s failures do', () => {
    // A pass on 5 or more, and never a failure by 5: the second pass comes on stretch 2, 3, 4...
    const { state } = setOut('daily', {
      party: alone({ survival: 5 }),
      legs: [{ ...MOOR, miles: 20 }],
    });
    const { runs, arrivals, ends } = tally(state);
    expectChance(arrivals.get(0), runs, 0.8 ** 2);
    expectChance(arrivals.get(1), runs, 2 * 0.8 ** 2 * 0.2 + 3 * 0.8 ** 2 * 0.2 ** 2);
    expect(ends).toEqual({ arrived: runs, perished: 0, never: 0 });
  });

  it('counts the encounters', () => {
    // Alone, Ash has no Scout and meets something on both stretches; with Bree, only on her 1 to 9.
    const encounters = (party) =>
      tally(setOut('daily', { party, legs: [{ ...MOOR, miles: 20 }] }).state).encounters;
    expect([...encounters(alone())]).toEqual([[2, 2000]]);
    const scouted = encounters([...alone(), { name: 'Bree' }]);
    expectChance(scouted.get(0), 2000, 0.55 ** 2);
    expectChance(scouted.get(2), 2000, 0.45 ** 2);
  });

  it('gives the chance that the food runs out', () => {
    const daily = setOut('daily', {
      party: alone({ survival: 5 }),
      rations: 0,
      legs: [{ ...MOOR, miles: 20 }],
    });
    expectChance(tally(daily.state).shortOfFood, 2000, 1 - 0.8 ** 2);
    const long = (rations) =>
      setOut('long', { party: alone(), rations, settings: { naturalOneAlwaysFails: false } }).to(
        '1/day',
        { planners: { who: [] } },
      );
    expect([5, 4].map((rations) => tally(long(rations).state, { runs: 50 }).shortOfFood)).toEqual([
      0, 50,
    ]);
  });

  it('gives the chance of a death, from a scenario’s choices', async () => {
    const scenario = {
      rules: 'long',
      start: '2024-06-01',
      rations: 50,
      settings: { naturalOneAlwaysFails: false },
      party: [{ name: 'Ash', exhaustion: 5, bonus: { persuasion: 2 } }],
      legs: [{ ...MOOR, miles: 60, roles: { Ash: 'guide' } }],
      d20: 20,
    };
    const { runs, anyDeath, days } = await forecastScenario(scenario, 2000, 7);
    expectChance(anyDeath, runs, 1 - 0.65 ** 2);
    expect(days / runs).toBe(3);
  });

  it('reports a party that may never arrive', () => {
    const { state } = setOut('daily', {
      party: alone({ survival: -20 }),
      rations: 5000,
      legs: [{ ...MOOR, miles: 10 }],
    });
    const { ends, days } = tally(state, { runs: 50 });
    expect([ends, days / 50]).toEqual([{ arrived: 0, perished: 0, never: 50 }, 70]);
  });

  it('rests the party when told to', () => {
    const { state } = setOut('long', {
      party: alone({}, { exhaustion: 3 }),
      settings: { naturalOneAlwaysFails: false },
    });
    const arrival = (rest) => [
      ...tally(state, { levers: { planners: 'none', rest }, runs: 50 }).arrivals.keys(),
    ];
    expect([arrival('never'), arrival('2')]).toEqual([[4], [6]]);
  });
});

describe('the forecast', () => {
  it('goes on from the middle of a day, and neither uses the campaign’s dice nor changes its state', () => {
    const { state } = setOut('daily').to('2/scout/1');
    const before = JSON.stringify(state);
    const result = tally(state, { runs: 100 });
    expect(tally({ ...state, seed: 'another' }, { runs: 100 })).toEqual(result);
    expect([result.encounters.size > 3, JSON.stringify(state)]).toEqual([true, before]);
  });

  it('advises rations for 19 trips in 20', () => {
    const { state } = setOut('daily', {
      party: alone({ survival: 5 }),
      rations: 0,
      legs: [{ ...MOOR, miles: 20 }],
    });
    // 64 trips in 100 eat nothing, and 97 at most one supper.
    expect(report(state, { advise: true }).advice.rations).toBe(1);
  });

  it('advises better roles, which become the suggestion once accepted, and only once', () => {
    const party = four({ Cor: { bonus: { survival: 9 } }, Dun: { bonus: { stealth: 9 } } });
    const trip = setOut('daily', { party, legs: [{ ...MOOR, miles: 60 }] }).to('2/dawn');
    const { lineup } = report(trip.state, { runs: 800, advise: true }).advice.roles;
    expect(
      pending(stateAfter(trip.state, [{ type: 'SetLineup', lineup }])).suggested,
    ).toMatchObject({ guide: COR, scout: DUN });
    trip
      .and({ type: 'SetLineup', lineup })
      .to('3/dawn', { '2/dawn': { guide: ASH, cartographer: null } });
    expect([trip.question.suggested.guide, trip.state.lineup]).toEqual([ASH, {}]);
  });

  it('exchanges roles when a single one is given to somebody else', () => {
    const [travel] = ruleSet('daily').conduct.phases;
    expect(reseated(travel, { c1: 'guide', c2: 'scout' }, BREE, 'guide')).toEqual({
      c1: 'scout',
      c2: 'guide',
    });
  });
});

describe('an estimate', () => {
  it('has Wilson’s range for a chance', () => {
    const { low, high } = chanceOf(10, 100);
    expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.0552', '0.1744']);
    expect(chanceOf(0, 100).high).toBeCloseTo(0.037, 3);
  });

  it('has a mean with its range, and quantiles', () => {
    const spread = new Map([
      [3, 50],
      [1, 50],
    ]);
    expect(meanOf(spread)).toEqual({ value: 2, low: 1.804, high: 2.196 });
    expect([0.5, 0.51].map((share) => quantile(spread, share))).toEqual([1, 3]);
  });
});
