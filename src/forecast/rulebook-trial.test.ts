import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../base/limits';
import { Refusal } from '../base/refusal';
import { RULE_SETS } from '../campaign/registry';
import { luck, randomJourney } from '../campaign/testing/random-play';
import { randomRulebook } from '../campaign/testing/random-rulebook';
import { four, MOOR, setOut } from '../campaign/testing/table';
import { legsSchema } from '../model/route/leg';
import { forecast } from './forecast';
import { caseUnder } from './rulebook-trial';
import { phasesOf } from './seatings';
import { simulator } from './simulate';

const home = (options) => setOut('daily', options).and({ type: 'AbandonJourney' }).state;

describe.each(Object.keys(RULE_SETS))('a random rulebook for the %s rules', (rules) => {
  it('is played to an end, or until it is given up, and leaves every number in bounds', () => {
    const ends = new Set();
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const lucky = luck(seed);
        const rulebook = randomRulebook(lucky, rules);
        const held = Object.fromEntries(rulebook.roles.map(({ id }) => [id, ['c2', 'c3']]));
        const legs = legsSchema.parse(randomJourney(lucky, rules).legs);
        const trial = caseUnder(home(), rulebook, { legs, rations: lucky.roll(60), held });
        expect(trial).not.toBeInstanceOf(Refusal);
        const { end, days, party } = simulator({ ...trial, answer: () => undefined }, seed)();
        ends.add(end);
        expect(days).toBeLessThanOrEqual(LIMITS.journeyDays);
        for (const { hp, maxHp, exhaustion, dead } of party) {
          expect(hp >= 0 && hp <= maxHp && exhaustion >= 0).toBe(true);
          expect(dead).toBe(exhaustion === 6);
        }
      }),
      { seed: 19, numRuns: 120 },
    );
    expect(ends).toContain('arrived');
  });
});

it.each(Object.keys(RULE_SETS))('offers no role that finds food with food off: %s', (rules) => {
  const finders = (off) => {
    const prepare = [
      { type: 'SaveRulebook', rulebook: { name: 'Ours', rules, off } },
      { type: 'ChooseRulebook', rules, name: 'Ours' },
    ];
    return phasesOf(setOut(rules, { prepare }).state)
      .flatMap(({ roles }) => Object.keys(roles))
      .filter((role) => /forager|huntsman/.test(role));
  };
  expect(finders([])).not.toEqual([]);
  expect(finders(['food'])).toEqual([]);
});

it('counts the trips of an endless rulebook as never arriving', () => {
  const hardy = Object.fromEntries(['survival', 'stealth'].map((skill) => [skill, 20]));
  const state = home({ party: four().map((sheet) => ({ ...sheet, bonus: hardy })) });
  const plain = { name: 'Plain', rules: 'daily', off: ['food'], settings: { dailySave: false } };
  const outcomes = [{ effects: [{ miles: -10 }] }];
  const roles = [{ id: 'r1', name: 'Fool', when: 'stretch', skills: ['nature'], outcomes }];
  const outing = { legs: legsSchema.parse([MOOR]), rations: 0, held: { r1: ['c1'] } };
  const cases = [plain, { ...plain, roles }].map((book) => caseUnder(state, book, outing));
  const { tallies } = [...forecast(cases, { seed: 1, runs: 50, advise: false })].at(-1);
  expect(tallies.map(({ ends }) => [ends.arrived, ends.never])).toEqual([
    [50, 0],
    [0, 50],
  ]);
});
