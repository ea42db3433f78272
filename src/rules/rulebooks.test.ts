import { describe, expect, it } from 'vitest';
import { LIMITS } from '../base/limits';
import { beginAction } from '../campaign/action';
import { rememberDc } from '../campaign/queries/remember-dc';
import { ASH, BREE, MOOR, playUntil, setOut } from '../campaign/testing/table';
import { rollWords } from '../campaign/words/roll-words';
import { oddsRows } from '../model/dice/odds';
import { textOf } from '../projections/journal/testing/journals';

const MINSTREL = {
  id: 'r1',
  name: 'Minstrel',
  when: 'camp',
  skills: ['performance'],
  dc: 12,
  outcomes: [
    { margin: 5, say: 'sang for *supper*', effects: [{ rations: 3 }] },
    { margin: -4, say: 'played a little' },
    { say: 'was heard', effects: [{ encounter: true }, { hp: -2 }, { encounter: true }] },
  ],
};

function under(changes, options = {}) {
  const rulebook = { name: 'Ours', rules: 'daily', ...changes };
  const held = Object.fromEntries((rulebook.roles ?? []).map(({ id }) => [id, [BREE]]));
  const prepare = [
    { type: 'SaveRulebook', rulebook },
    { type: 'ChooseRulebook', rules: rulebook.rules, name: 'Ours' },
    { type: 'HoldRoles', held },
  ];
  return setOut(rulebook.rules, { ...options, prepare });
}

const stretches = (trip) => trip.events('StretchBegan').map(({ miles }) => miles);
const longer = { name: 'Longer', rules: 'daily', numbers: { stretchMiles: 15 } };

describe('a journey’s rulebook', () => {
  it('is its own copy', () => {
    const trip = under({ numbers: { stretchMiles: 12 } });
    trip.and({ type: 'SaveRulebook', rulebook: longer, replaces: 'Ours' }).to('2/dawn');
    expect(stretches(trip)).toEqual([12, 12]);
    trip.and({ type: 'AbandonJourney' });
    trip.and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] });
    expect(trip.state.journey.rulebook).toEqual(longer);
  });

  it('changes at the next dawn, or at once if it is dawn', () => {
    const trip = setOut('daily').to('1/guide/1');
    trip.and({ type: 'ChangeRulebook', rulebook: longer }).to('3/dawn');
    trip.and({ type: 'ChangeRulebook' }).to('4/dawn');
    expect(stretches(trip)).toEqual([10, 10, 15, 15, 10, 10]);
    expect(textOf(trip)).toContain('the table played by “Longer”');
  });

  it('moves everybody’s Fortitude DC with the floor, and back', () => {
    const trip = under({ numbers: { fortitudeDc: 7, fortitudeFall: 0 } }).to('2/dawn');
    expect(trip.who(ASH).fortitudeDc).toBe(9);
    expect(trip.and({ type: 'ChangeRulebook' }).who(ASH).fortitudeDc).toBe(12);
  });

  it('keeps a role’s DC for later journeys', () => {
    const trip = setOut('daily');
    for (const role of ['Guide', 'Cook']) rememberDc(trip.state, role, 4).forEach(trip.and);
    trip.and({ type: 'AbandonJourney' });
    trip.and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] });
    expect(trip.to('1/guide/1').question.rolls[0].dc.value).toBe(4);
    expect(trip.state.journey.rulebook.numbers).toEqual({ cookDc: 4 });
  });

  it('gives its numbers to a roll’s explanation, which keeps them', () => {
    const trip = under({ numbers: { wideMargin: 3, stretchMiles: 7, fortitudeRise: 1 } });
    const [open] = trip.to('1/guide/1').question.rolls;
    expect(open.check.rule).toContain('7 miles, or 3.5');
    expect(oddsRows(open).at(-1)).toMatchObject({
      name: 'Failed by 3',
      chance: expect.closeTo(0.35),
    });
    trip.to('2/dawn').and({ type: 'ChangeRulebook' });
    expect(rollWords(trip.roll('1/daily/c1'), String).effect).toContain('1 harder');
  });

  it('halts a journey that reaches the limit, and says why', () => {
    const { state } = setOut('daily').to('1/dusk');
    const late = { ...state, journey: { ...state.journey, day: LIMITS.journeyDays } };
    const action = beginAction({ state: late, tip: null, next: 0, at: 0 });
    playUntil(action);
    expect(action.state.journey).toMatchObject({ day: LIMITS.journeyDays + 1, halted: true });
    expect(action.entries.at(-1).events).toContainEqual({
      type: 'JourneyHalted',
      reason: expect.stringContaining('3650 days'),
    });
  });
});

describe('a role of the DM’s own', () => {
  it('has the odds of each outcome', () => {
    const [open] = under({ roles: [MINSTREL] }).to('1/own/r1').question.rolls;
    expect(oddsRows(open).map(({ chance }) => Math.round(chance * 100))).toEqual([20, 45, 35]);
  });

  it('brings its encounters one at a time, and breaks no rest', () => {
    const trip = under({ roles: [MINSTREL] }).to('2/dawn', { '1/own/r1': [1] });
    expect(trip.events('EncounterEnded').map(({ key }) => key)).toEqual([
      '1/1/encounter/own/r1/1',
      '1/1/encounter/own/r1/2',
    ]);
    expect(trip.events('NightSpent')).toMatchObject([{ rest: 'sleep' }]);
    expect(trip.who(BREE).hp).toBe(28);
  });

  it('is told in the journal, as text, and the players’ dice give nothing away', () => {
    const trip = under({ roles: [MINSTREL] }).to('2/dawn', { '1/own/r1': [20] });
    const journal = textOf(trip, { audience: 'players', dice: true });
    expect(journal).toContain('Bree sang for \\*supper\\*. The party came by 3 rations');
    expect(journal).toContain('Minstrel. Bree, Performance: 20');
    expect(journal).not.toMatch(/DC|rations gained/);
  });

  it('does not undo having run out, but a restock does', () => {
    const roles = [{ ...MINSTREL, when: 'round', outcomes: [{ effects: [{ rations: 9 }] }] }];
    const trip = under({ rules: 'long', roles }, { rations: 0, legs: [{ ...MOOR, miles: 400 }] });
    expect(trip.to('8/day').events('RationsReturned')).toEqual([]);
    trip.and({ type: 'Correct', why: 'restock', rations: 2 }).to('9/day');
    expect(trip.events('RationsReturned')).toHaveLength(1);
  });
});
