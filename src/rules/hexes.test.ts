import { describe, expect, it } from 'vitest';
import {
  explore,
  FOREST,
  keyed,
  NORTH_EAST,
  paint,
  SEA,
  WEST,
  whereabouts,
} from '../campaign/testing/hexes';
import { answerCue, place, prepare } from '../campaign/testing/prep';
import { LIMITS } from '../base/limits';
import { forecast } from '../forecast/forecast';

const RUIN = [place('The ruin'), keyed([6, 5], { places: [1] })];
const LOST = { '1/guide/1': [2], '1/veer/1': [2] };

describe('a party among hexes', () => {
  it('veers in truth and not in belief, until it is told where it is', () => {
    const trip = explore('daily').to('dusk', LOST);
    expect(whereabouts(trip)).toEqual({ hex: [7, 4], believed: [7, 5], into: 0 });
    trip.and({ type: 'MoveParty', told: true });
    expect(trip.state.journey.exploring.reckoned).toEqual([
      [5, 5],
      [6, 4],
      [7, 4],
    ]);
  });

  it('goes by a hex that is painted under its feet', () => {
    const trip = explore('daily')
      .and(paint(FOREST, [5, 5]))
      .to('dusk');
    expect(trip.roll('guide/1').dc.value).toBe(15);
  });

  it('stops in mid-move at a place, and may turn there with the miles that are left', () => {
    const trip = explore('core', { prepare: RUIN }).to('hex/1/6/5/1');
    expect(trip.events('PlaceReached')).toMatchObject([{ name: 'The ruin' }]);
    answerCue(trip.and({ type: 'SetCourse', heading: NORTH_EAST }));
    expect(whereabouts(trip)).toEqual({ hex: [7, 4], believed: [7, 4], into: 4 });
  });

  it('meets what is in the hex that it truly enters, and not in the one that it believes', () => {
    const pinned = (title, hex) => prepare(title, { at: 'hex', grid: 1, hex });
    const trip = explore('daily', {
      prepare: [pinned('Believed', [6, 5]), pinned('True', [6, 4])],
    });
    expect(trip.to('dusk', LOST).events('PreparedRun')).toMatchObject([{ title: 'True' }]);
  });

  it.each(['daily', 'core'])('is stopped at the edge of an impassable hex (%s)', (rules) => {
    const trip = explore(rules, { prepare: [paint(SEA, [6, 5])] }).to('hex/1/5/5/1');
    expect(trip.question).toMatchObject({ why: 'barred', suggested: { halt: true } });
    trip.to(rules === 'daily' ? '2/dawn' : '2/morning');
    expect(whereabouts(trip)).toEqual({ hex: [5, 5], believed: [5, 5], into: 10 });
  });

  it('makes for a far hex round what is impassable, and stops there', () => {
    const trip = explore('core', { prepare: [paint(SEA, [6, 4], [6, 5], [6, 6])] });
    trip.and({ type: 'SetCourse', goal: [8, 5] }).to('hex/1/8/5/1');
    expect(trip.events('PartyPaused').map(({ why }) => why)).toEqual(['goal']);
    answerCue(trip);
    expect(whereabouts(trip)).toEqual({ hex: [8, 5], believed: [8, 5], into: 0 });
  });

  it('sets out again from where it left off, as lost as it was', () => {
    const trip = explore('daily').to('2/dawn', LOST).and({ type: 'EndExploration' });
    trip.and({ type: 'StartExploration', name: 'On', rules: 'core', grid: 1 });
    expect(whereabouts(trip)).toEqual({ hex: [7, 4], believed: [7, 5], into: 0 });
    trip.and({ type: 'MoveParty', told: true });
    expect(trip.state.grids[0].treks[0].reckoned.at(-1)).toEqual([7, 4]);
  });

  it('sleeps at an inn, and explores on from there', () => {
    const trip = explore('core', {
      prepare: [place('The inn', ['rest']), keyed([6, 5], { places: [1] })],
    });
    answerCue(trip.to('place/1/1'), { nights: 1 });
    expect([trip.question.key, whereabouts(trip)]).toMatchObject([
      '1/2/morning',
      { hex: [6, 5], into: 0 },
    ]);
  });

  it.each([
    ['End the exploration first.', { type: 'RemoveGrid', grid: 1 }],
    ['There is no hex 2105. This grid runs from 0101 to 2020.', paint(SEA, [21, 5])],
    [
      'An exploration has no route.',
      { type: 'ChangeLegs', legs: [{ name: 'A', miles: 1, dc: 1 }] },
    ],
    ['less than 10', { type: 'MoveParty', into: 10, told: true }],
    ['there already', { type: 'SetCourse', heading: WEST, goal: [5, 5] }],
  ])('refuses: %s', (message, command) => {
    expect(() => explore('daily').and(command)).toThrow(message);
  });

  it('is refused on a long journey, and on a grid past the limit', () => {
    expect(() => explore('long')).toThrow('needs a route');
    expect(() => explore('core', { frame: { rows: LIMITS.gridSide + 1 } })).toThrow(
      'from 1 to 300',
    );
  });
});

describe('the forecast of an exploration', () => {
  const tallyOf = ({ state }, levers = {}) =>
    [...forecast([{ state, commands: [], levers }], { seed: 1, runs: 100, advise: false })].at(-1)
      .tallies[0];
  const sure = [
    { type: 'SaveRulebook', rulebook: { name: 'Sure', rules: 'core', off: ['lost'] } },
    { type: 'ChooseRulebook', rules: 'core', name: 'Sure' },
  ];

  it('plays so many days on a heading', () => {
    const tally = tallyOf(explore('core', { prepare: sure }), { span: '3' });
    expect([tally.days, [...tally.hexes], tally.lost]).toEqual([300, [[7, 100]], 0]);
    expect(tallyOf(explore('core'), { span: '3' }).lost).toBeGreaterThan(0);
  });

  it('plays on until the party is truly in a far hex', () => {
    const course = { type: 'SetCourse', goal: [11, 5] };
    expect([...tallyOf(explore('core', { prepare: sure }).and(course)).arrivals]).toEqual([
      [2, 100],
    ]);
    const { ends, days } = tallyOf(explore('daily', { rations: 999 }).and(course));
    expect(ends.arrived).toBeGreaterThan(80);
    expect(days).toBeGreaterThan(300);
  });
});
