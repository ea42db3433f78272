import { describe, expect, it } from 'vitest';
import { BREE, COR, DUN, four, MOOR, setOut } from '../../campaign/testing/table';
import { initialState, workingCopy } from '../../engine/state/state';
import { applyEntry } from '../../log/ledger/lineage';
import { randomCampaign } from '../journal/testing/journals';
import { entriesWithOtherSecrets, SECRET } from '../journal/testing/secrets';
import { playersView } from './view';

const seen = ({ state, entries }) => playersView(state, entries);
const roles = (trip) => seen(trip).party.map(({ role }) => role);
const titles = (trip) => seen(trip).rolls.map(({ title }) => title);
const withDc = (rules, role, dc, options) =>
  setOut(rules, options).and({ type: 'SetRoleDc', role, dc });

describe('the players see', () => {
  it('the day, the weather, the party and a roll without its verdict', () => {
    const party = four({ Bree: { hp: 12, exhaustion: 2, bonus: { stealth: 7 } } });
    const trip = setOut('daily', { party })
      .and({ type: 'SetWeather', weather: 'fog' })
      .to('guide/2', { 'scout/1': [14, 6] });
    const view = seen(trip);
    expect(view).toMatchObject({
      date: '1 June 2024',
      almanac: expect.stringMatching(/^Saturday · Summer/),
      weather: 'fog',
      journey: { name: 'Out', day: 1, place: 'The moor', halted: false },
      rations: 40,
      daysOfFood: 10,
    });
    expect(view.party[1]).toEqual({
      ...{ id: BREE, name: 'Bree', role: 'Scout', level: 4, hp: 12, maxHp: 30, hitDice: 4 },
      ...{ exhaustion: 2, slowed: 'half speed', dead: false },
    });
    expect(view.rolls).toEqual([
      {
        ...{
          key: expect.stringMatching(/^[\da-f]{20}$/),
          date: null,
          who: 'Bree',
          title: 'Scouting ahead',
        },
        terms: ['Stealth +7', 'disadvantage (exhaustion 2)'],
        dice: [
          { face: 14, kept: false },
          { face: 6, kept: true },
        ],
        ...{ sides: 20, total: 13 },
      },
    ]);
  });

  it('the roles of the moment, under either rules', () => {
    const trip = setOut('daily');
    expect(roles(trip)).toEqual([null, null, null, null]);
    expect(roles(trip.to('guide/1'))).toEqual(['Guide', 'Scout', 'Traveller', 'Traveller']);
    trip.to('camp', { dusk: { cook: COR } });
    trip.and({ type: 'SetPresence', who: DUN, presence: 'sitting-out' });
    expect(roles(trip)).toEqual([null, 'Encamper', 'Cook', 'sitting out']);
    expect(roles(setOut('long').to('2/day'))).toEqual(['Guide', 'Look-out', 'Scout', 'Look-out']);
  });

  it('a save that ten characters make, and the date on earlier rolls', () => {
    const party = Array.from({ length: 10 }, (_, index) => ({ name: `No. ${index}`, maxHp: 9 }));
    const trip = setOut('daily', { party }).to('dusk');
    expect(titles(trip)).toEqual(Array(10).fill('The day’s march'));
    expect(seen(trip).rolls[0].who).toBe('No. 9');
    expect(seen(trip.to('2/dawn')).rolls[0].date).toBe('1 June');
  });

  it('the last rolls of a journey that has ended, until days pass', () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, miles: 10 }] }).to();
    expect(seen(trip).journey).toBeNull();
    expect(titles(trip)).toEqual(['Scouting ahead']);
    expect(titles(trip.and({ type: 'PassDays', until: 5 }))).toEqual([]);
  });
});

describe('the players cannot tell', () => {
  it('the wrong way from the right way', () => {
    const walk = (face) => setOut('daily').to('2/dawn', { 'guide/1': [face], 'guide/2': [face] });
    expect(walk(2).state.journey.progress.offCourse).toBe(20);
    expect(seen(walk(2))).toEqual(seen(walk(15)));
  });

  it('unsafe food from a poor haul, whoever checks it or saves against it', () => {
    const forage = (dc) =>
      withDc('daily', 'Forager', dc, { party: four({ Dun: { utensils: true } }) }).to('1/night', {
        dusk: { foragers: [COR], cook: DUN },
        ...Object.fromEntries([1, 2, 3, 4].map((id) => [`sick/c${id}`, [20]])),
      });
    expect([forage(20).roll('ingredients'), forage(20).roll('sick/c1')]).not.toContain(undefined);
    expect(seen(forage(20))).toEqual(seen(forage(11)));
  });

  it('an encounter on its way, by night or by day', () => {
    const found = withDc('daily', 'Encamper', 20);
    for (const moment of ['watch/1', 'shift', 'encounter/night']) {
      expect(seen(found.to(moment))).toEqual(seen(withDc('daily', 'Encamper', 5).to('1/night')));
    }
    const surprised = withDc('daily', 'Scout', 20).to('encounter/1');
    expect(seen(surprised)).toEqual(seen(withDc('daily', 'Scout', 10).to('guide/2')));
  });

  it('a Guide who has lost days on a long journey from one who is only tired', () => {
    const lead = (dc) =>
      withDc('long', 'Guide', dc, { legs: [{ ...MOOR, miles: 400 }] }).to('9/day');
    expect(lead(25).events('DaysLost')).not.toEqual([]);
    expect(seen(lead(25))).toEqual(seen(lead(11)));
  });

  it.each([{ kind: 'hidden' }, { kind: 'outcome', outcome: 'passed' }])(
    'that a roll was made with $kind set',
    (change) => {
      const trip = setOut('daily').to('scout/1');
      const before = seen(trip);
      trip.and({ type: 'ChangeRoll', key: '1/1/scout/1', changes: [change] }).to('guide/2');
      expect(seen(trip)).toEqual(before);
    },
  );
});

/** The secrets that no event of random play sets to another value. */
function stateWithOtherSecrets(state) {
  const other = { ...workingCopy(state), seed: SECRET, notes: 77, tables: [SECRET] };
  for (const character of other.party) character.fortitudeDc = 77;
  if (!other.journey) return other;
  const { journey } = other;
  journey.legs = journey.legs.map((leg, index, { length }) =>
    index === length - 1 ? { ...leg, miles: leg.miles + 77 } : leg,
  );
  journey.roleDcs = { Guide: 77 };
  journey.encounter = journey.encounter ? null : { key: SECRET, cause: SECRET, surprised: [BREE] };
  return other;
}

it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])(
  'changing only the secrets of random play %i changes nothing that the players see',
  (seed) => {
    const { entries } = randomCampaign(seed, 250, {
      rules: seed > 12 ? 'core' : seed % 2 ? 'daily' : 'long',
    });
    // With other numbers, as if unseen entries came between.
    const others = entriesWithOtherSecrets(entries).map((entry) => ({ ...entry, n: entry.n * 7 }));
    const [ours, theirs] = [initialState('ours'), initialState('theirs')].map(workingCopy);
    let rolls = 0;
    entries.forEach((entry, index) => {
      applyEntry(ours, entry);
      applyEntry(theirs, others[index]);
      const view = playersView(ours, entries.slice(0, index + 1));
      const other = playersView(stateWithOtherSecrets(theirs), others.slice(0, index + 1));
      // Real dice must be asked for whatever the reason, and roles when a leg truly begins.
      const board = view.board && (other.board ?? view.board);
      expect({ ...other, awaited: view.awaited, board }).toEqual(view);
      rolls += view.rolls.length;
    });
    expect(rolls).toBeGreaterThan(0);
  },
);
