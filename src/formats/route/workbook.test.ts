import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { expect, it } from 'vitest';
import { legSchema } from '../../model/route/leg';
import { readRoute } from './read';
import { writePlan } from './workbook';

const legs = [
  { name: '=1+1', miles: 50, factor: 1, speed: 40, way: 'mounted', dc: 5 },
  { name: 'Total', miles: 120, factor: 1.5, speed: 20, way: 'downstream', dc: 12 },
  { name: '<f>Bob</f> & “Sons”', miles: 67.2, factor: 1.25, speed: 7, dc: 25, difficult: true },
].map((leg) => legSchema.parse(leg));

const written = async () => new Uint8Array(await (await writePlan('=A1', legs)).arrayBuffer());

it('reads back as the legs that went in', async () => {
  expect(await readRoute(await written())).toEqual({
    legs,
    warnings: ['Row 4 is named like a total, but is read as a leg.'],
  });
});

it('keeps names as text, and works the days out by formulas', async () => {
  const sheet = strFromU8(unzipSync(await written())['xl/worksheets/sheet1.xml']);
  expect(sheet).toMatch(/<c r="A3"[^>]* t="s"/);
  expect(sheet).not.toContain('1+1');
  expect(sheet).toMatch(/<c r="M3"[^>]*><f>ROUNDUP\(/);
});

it('shows its results before anything is recalculated', async () => {
  const rows = await readSheet(await written());
  expect(rows.slice(2).map((row) => [row[9], row[12]])).toEqual([
    [50, 2],
    [180, 9],
    [84, 12],
    [314, 23],
  ]);
});

it.each([5, 8, 10])(
  'keeps a leg upstream at %i miles a day a river, with a row to look up',
  async (speed) => {
    const river = legSchema.parse({ name: 'The Aller', miles: 40, dc: 10, way: 'upstream', speed });
    const bytes = new Uint8Array(await (await writePlan('Up', [river])).arrayBuffer());
    expect((await readRoute(bytes)).legs).toEqual([river]);
    const way = (await readSheet(bytes))[2][3];
    expect((await readSheet(bytes, 'Rules')).find((row) => row[3] === way)[4]).toBe(speed);
  },
);
