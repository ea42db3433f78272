import { describe, expect, it } from 'vitest';
import { characterNamed, roster } from '../model/party/character';
import { suggestedDusk } from '../rules/daily/steps/dusk';
import { campWarnings } from '../rules/daily/warnings';
import { keysOf } from './pending';
import { ASH, BREE, DUN, setOut } from './testing/table';
import { entryWords } from './words/entry-words';

const add = (name) => ({ type: 'AddCharacter', sheet: { name } });
const dies = (who) => ({ type: 'Correct', why: 'fight', party: [{ who, dead: true }] });

describe('a newcomer', () => {
  it('stays out of a hunger grid that is open, and goes hungry with the rest next day', () => {
    const trip = setOut('daily', { rations: 0 }).to('hunger/c1');
    const open = keysOf(trip.question);
    expect(keysOf(trip.and(add('Eve')).question)).toEqual(open);
    expect(keysOf(trip.to('2/hunger/c1').question)).toContain('1/2/hunger/c5');
  });

  it('stays out of a round of checks that is open on coming back', () => {
    const away = (presence) => ({ type: 'SetPresence', who: DUN, presence });
    const trip = setOut('long').to('2/day').and(away('sitting-out')).to('check/c1');
    const open = keysOf(trip.question);
    expect(keysOf(trip.and(away('present')).question)).toEqual(open);
  });

  it('makes no save for a supper or a night that was over', () => {
    const sick = setOut('daily', { rations: 0 });
    sick
      .to('sick/c1', { dusk: { foragers: [DUN] }, forage: [1] })
      .and(add('Eve'))
      .to('2/dawn');
    expect([sick.roll('sick/c5'), sick.roll('hunger/c5')]).toEqual([undefined, undefined]);
    const rested = setOut('daily').to('hit-dice').and(add('Eve')).to('2/dawn');
    expect(rested.roll('sleep/c5')).toBeUndefined();
  });
});

it('warns of the shift that a dead character leaves empty', () => {
  const trip = setOut('daily').to('2/dusk');
  const warnings = () => campWarnings(trip.state, suggestedDusk(trip.state));
  expect(warnings()).toEqual([]);
  trip.and(dies(DUN));
  expect(warnings()).toEqual(['Nobody stands the last shift: an encounter then is a surprise.']);
});

it('removes a character, frees the name and never gives the id out again', () => {
  const trip = setOut('daily').and(add('Eve')).and({ type: 'RemoveCharacter', who: 'c5' });
  expect(entryWords(trip.entries.at(-1), trip.state)).toEqual(['Eve is removed from the party.']);
  expect(roster(trip.state.party)).toHaveLength(4);
  expect(trip.question.cast).not.toContain('c5');
  expect(characterNamed(trip.and(add('Eve')).state.party, 'Eve').id).toBe('c6');
  expect(() => trip.and({ type: 'SetPresence', who: 'c5', presence: 'present' })).toThrow(
    /removed/,
  );
});

it('lets a dead character’s name be used again, and both sheets be edited', () => {
  const trip = setOut('daily');
  expect(() => trip.and(add('dun'))).toThrow('There is already a character called Dun.');
  trip.and(dies(DUN)).and(add('Dun'));
  expect(characterNamed(trip.state.party, 'Dun').id).toBe('c5');
  for (const who of [DUN, 'c5'])
    trip.and({ type: 'ReviseCharacter', who, sheet: { name: 'Dun', level: 9 } });
  expect([trip.who(DUN).level, trip.who('c5').level]).toEqual([9, 9]);
});

it('logs a switch of dice as one line', () => {
  const trip = setOut('daily').and({ type: 'SetDice', real: [ASH, BREE], app: [DUN] });
  expect(entryWords(trip.entries.at(-1), trip.state)).toEqual(['Real dice for Ash and Bree.']);
  expect(trip.state.party.map(({ dice }) => dice)).toEqual(['real', 'real', 'app', 'app']);
});
