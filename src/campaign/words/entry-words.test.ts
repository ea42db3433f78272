import { expect, it } from 'vitest';
import { ASH, four, setOut } from '../testing/table';
import { entryWords } from './entry-words';

const told = (trip, end) =>
  entryWords(
    trip.entries.findLast(({ command }) => !end || command.key?.endsWith(end)),
    trip.state,
  ).join(' ');

it('says what an unasked quiet night was', () => {
  const trip = setOut('daily', { party: four({ Ash: { hp: 5 } }) }).to('2/dawn');
  expect(told(trip, '/night')).toBe('The party sleeps, and nothing breaks its rest.');
});

it('announces an encounter once', () => {
  expect(told(setOut('daily').to('encounter/1', { 'scout/1': [8] }))).toBe(
    'Bree, Stealth: 8 + 0 = 8 against DC 10. Failed by 2: an encounter. The Scout missed it.',
  );
});

it('ends the DM’s words with one full stop', () => {
  const fight = (reason) =>
    told(
      setOut('daily').and({
        type: 'Correct',
        why: 'fight',
        reason,
        party: [{ who: ASH, hp: -9 }],
        rations: -1,
      }),
    );
  const rest = 'Ash loses 9 hit points, now 21. Rations −1, now 39.';
  expect(fight('Wolves')).toBe(`After the fight: Wolves. ${rest}`);
  expect(fight('Wolves!')).toBe(`After the fight: Wolves! ${rest}`);
});

it('tells together those whom the same thing befell', () => {
  const party = four({ Ash: { exhaustion: 5 }, Cor: { exhaustion: 5 } });
  const trip = setOut('daily', { party });
  const worse = trip.state.party.map(({ id }) => ({ who: id, exhaustion: 1 }));
  expect(told(trip.and({ type: 'Correct', why: 'ruling', party: worse }))).toMatch(
    /^A correction\. Exhaustion rises to 1 for Bree and Dun\. Exhaustion rises to 6 for Ash and Cor\. Ash and Cor die\./,
  );
});

it('says why a fourth level of exhaustion costs hit points', () => {
  const trip = setOut('daily', { party: four({ Ash: { exhaustion: 3 } }) });
  const worse = { type: 'Correct', why: 'ruling', party: [{ who: ASH, exhaustion: 1 }] };
  expect(told(trip.and(worse))).toContain('Exhaustion halves Ash’s hit point maximum, leaving 15.');
});

it.each([
  [false, false, '10 miles back to the route.'],
  [false, true, '5 miles back towards the route, 5 still off course.'],
  [true, false, '5 miles back to the route, then 5 made.'],
])('tells walking back from headway (bad weather: %s, then %s)', (before, after, words) => {
  const trip = setOut('daily').to('2/scout/1', {
    '1/dawn': { badWeather: before },
    '1/guide/2': [2],
    '2/dawn': { badWeather: after },
  });
  expect(told(trip).endsWith(`. ${words}`), told(trip)).toBe(true);
});

it('names the date of a note that is for another', () => {
  const note = (day) => told(setOut('daily').and({ type: 'WriteNote', text: 'Market.', day }));
  expect([note(0), note(8)]).toEqual([
    'Private note: Market.',
    'Private note for 9 June 2024: Market.',
  ]);
});

it('says that a title was removed', () => {
  const trip = setOut('daily').and({ type: 'StartSession', title: 'Reeds' });
  expect(told(trip.and({ type: 'TitleSession', number: 1 }))).toBe(
    'Game session 1 loses its title.',
  );
});
