import { expect, it } from 'vitest';
import { noChoices } from '../sheet/column-map';
import { readRoute } from './read';

it.each([
  ['FROM;TO;Distance\n[[Ford]];[[Places/Tor|the Tor]];3½\nTotal;;3,5', 'Ford to the Tor'],
  ['| Stop | Miles |\n|-|-|\n| Tor | 3 1/2 mi |', 'To Tor'],
  ['Ford\tTor\t3.5\thard', 'Ford to Tor'],
  ['My trip\nFen,3.5', 'Fen'],
])('names the leg of %j', async (sheet, name) => {
  expect((await readRoute(sheet)).legs).toMatchObject([{ name, miles: 3.5 }]);
});

it('says what it took an empty cell for, and which columns it left out', async () => {
  expect(await readRoute('Leg,Miles,Terrain,Way,Land,Notes\nFen,5,-,mounted,,wet')).toMatchObject({
    legs: [{ factor: 1, speed: 40, dc: 10 }],
    warnings: [
      'Row 2: Terrain is empty, so it is easy.',
      'Row 2: Land is empty, so it is border.',
      'Columns left out: “Notes”.',
    ],
  });
});

it('tells columns without headings by their words, in any order, and says so', async () => {
  const { legs, warnings } = await readRoute('Fen,5,wild,mounted,hard');
  expect(legs).toMatchObject([{ factor: 2, speed: 40, dc: 15 }]);
  expect(warnings[0]).toContain('read as Leg, Miles, Land, Way and Terrain');
});

it('lets the DM name the columns', async () => {
  const sheet = 'Where,How hard,How far\nFen,2,15';
  const choices = noChoices();
  await readRoute(sheet, choices);
  expect(choices.maps).toMatchObject([{ unclear: true, fields: ['name', 'miles', 'terrain'] }]);
  const said = (...fields) => readRoute(sheet, { chosen: { 0: fields }, maps: [] });
  expect((await said('name', 'terrain', 'miles')).legs).toMatchObject([{ miles: 15, factor: 2 }]);
  await expect(said('name', 'miles', 'miles')).rejects.toThrow('Only one column can hold “Miles”');
});

it('refuses another unit that is joined to its heading by an underscore', async () => {
  await expect(readRoute('leg,distance_km\nFen,12')).rejects.toThrow('not kilometres');
});
