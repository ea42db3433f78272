import { describe, expect, it } from 'vitest';
import { outlookOf } from '../campaign/pending';
import { ASH, BREE, COR, DUN, four, MOOR, setOut } from '../campaign/testing/table';

const OBSTACLE = { type: 'CallObstacle', ability: 'str', dc: 10 };
const days = (count, name = 'The wold') => ({ name, miles: 20 * count, dc: 10 });
const open = (trip) => trip.question.rolls[0];
const sitOut = (who) => ({ type: 'SetPresence', who, presence: 'sitting-out' });
const correct = (who, change) => ({ type: 'Correct', why: 'fight', party: [{ who, ...change }] });

describe('an obstacle', () => {
  it('is not taken for the roll that it interrupts', () => {
    const trip = setOut('daily').to('guide/1').and(OBSTACLE);
    trip.to('scout/1', { 'obstacle/1': [1] }).and(OBSTACLE);
    trip.to('guide/2', { 'obstacle/2': [1] });
    expect([outlookOf(trip.state).left, trip.events('EncounterBegan')]).toEqual([90, []]);
  });

  it('surprises nobody', () => {
    const trip = setOut('daily').to(`surprise/1/${ASH}`, { 'scout/1': [1] });
    trip.and(OBSTACLE).to('encounter/1', { 'obstacle/1': [1] });
    expect(trip.question.encounter.surprised).toEqual([]);
  });

  it('leaves a half-answered grid as it was', () => {
    const trip = setOut('daily').to(`daily/${BREE}`).and(OBSTACLE);
    trip.and({ type: 'Roll', key: trip.question.key });
    expect(trip.question.rolls.map(({ who }) => who)).toEqual([BREE, COR, DUN]);
  });

  it('is left behind if no Traveller stayed to face it', () => {
    const trip = setOut('daily').to('guide/1').and(OBSTACLE).and(sitOut(COR)).and(sitOut(DUN));
    trip.to('2/dawn').and({ type: 'SetPresence', who: COR, presence: 'present' });
    expect(trip.question.key).toBe('1/2/dawn');
  });
});

describe('a rest somewhere safe', () => {
  it('starts the count of sleepless nights again', () => {
    const pressOn = { dusk: { plan: 'press-on' } };
    const again = { type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] };
    const sleepDc = (...between) => {
      const trip = setOut('daily', { legs: [{ ...MOOR, miles: 30 }] }).to(null, pressOn);
      for (const command of [...between, again]) trip.and(command);
      return open(trip.to(`sleep/${ASH}`, { ...pressOn, 'guide/1': [9] })).dc.value;
    };
    expect([sleepDc(), sleepDc({ type: 'RestSafely' })]).toEqual([15, 10]);
  });
});

describe('the halved hit point maximum', () => {
  it('is not taken off again by a correction that brings it', () => {
    const hpAfter = (hp) =>
      setOut('daily')
        .and(correct(ASH, { exhaustion: 4, hp }))
        .who(ASH).hp;
    expect([0, -5, -15, -18].map(hpAfter)).toEqual([15, 15, 15, 12]);
  });

  it('holds as soon as the 2014 rules do', () => {
    const to2014 = { type: 'ChangeSettings', settings: { edition: '2014' } };
    const options = { settings: { edition: '2024' }, party: four({ Ash: { exhaustion: 4 } }) };
    const trip = setOut('daily', options).and(to2014);
    expect(trip.who(ASH).hp).toBe(30);
    expect(trip.and({ type: 'AbandonJourney' }).who(ASH).hp).toBe(15);
    const home = setOut('daily', options).and({ type: 'AbandonJourney' });
    expect(home.and(to2014).who(ASH).hp).toBe(15);
  });
});

describe('a long journey', () => {
  const legs = [days(2), days(2, 'The downs')];

  it.each([sitOut(ASH), correct(ASH, { dead: true })])(
    'asks for another Guide when $type takes theirs while roles are being chosen',
    (loss) => {
      const trip = setOut('long', { legs }).to('roles/2').and(loss);
      expect(trip.question.topic).toBe('guide');
      expect(trip.to('roles/2').question.fixed).toEqual({ [BREE]: 'guide' });
      expect(trip.to(null).events('JourneyEnded')).toMatchObject([{ how: 'arrived' }]);
    },
  );

  it('keeps the lineup for the next leg when a newcomer takes a role', () => {
    const seating = { [ASH]: 'guide', [BREE]: 'scout', [COR]: 'lookout', [DUN]: 'huntsman' };
    const trip = setOut('long', { legs }).to('2/day');
    trip.and({ type: 'SetLineup', lineup: { 'long.roles': seating } });
    trip.and({ type: 'AddCharacter', sheet: { name: 'Eve' } }).to('roles/2');
    expect(trip.question.suggested.roles).toMatchObject(seating);
  });

  it('keeps each leg’s own days through a change of route, though two share a name', () => {
    const route = [days(2), days(9, 'The road'), days(3, 'The road')];
    const trip = setOut('long', { legs: route }).to('2/day', { planners: { who: [ASH, BREE] } });
    expect(outlookOf(trip.and({ type: 'ChangeLegs', legs: route }).state).lengths).toEqual([
      2, 7, 3,
    ]);
  });
});

describe.each(['daily', 'long'])('a %s route of many lifetimes', (rules) => {
  const legs = Array(200).fill({ ...MOOR, miles: 20_000, factor: 20, speed: 1 });

  it('is refused without being walked', () => {
    expect(() => setOut(rules, { legs })).toThrow('at most 3650 days');
    expect(() => setOut(rules).and({ type: 'ChangeLegs', legs })).toThrow('at most 3650 days');
  });
});
