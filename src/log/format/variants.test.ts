import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { verify } from '../../verify/verify';
import { reconcile } from '../copies/copies';
import { asCopy, recordsOf } from '../copies/history';
import { lineage } from '../ledger/lineage';
import { memoryLog } from '../ledger/log';
import { newRecords, played } from '../testing/records';
import { changesBetween, withChanges } from './changes';
import { seal } from './codec';
import { campaignFileText, readCampaignFile, readLines, storedText } from './file';
import { inFull } from './variants';

it('changes make one JSON value of another, in the same order', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, '', 'a long enough text', null, true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c', '0', '__proto__'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, value, value, (shared, a, b) => {
      const [was, now] = [a, b].map((own) => JSON.parse(JSON.stringify({ shared, own })));
      const before = JSON.stringify(was);
      const stored = JSON.stringify(changesBetween(was, now)) ?? '{}';
      expect(JSON.stringify(withChanges(was, JSON.parse(stored)))).toBe(JSON.stringify(now));
      expect(JSON.stringify(was)).toBe(before);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

/** Gives the whole present again as one action, each entry `days` later. */
function replayed(records, days) {
  const head = records.at(-1);
  const present = [];
  for (let n = head.tip; n !== null; n = records[n].parent) present.unshift(records[n]);
  const again = present.slice(1).map((entry, i) => ({
    ...entry,
    n: head.n + 1 + i,
    parent: i === 0 ? entry.parent : head.n + i,
    day: entry.day + days,
    replays: entry.n,
  }));
  const tip = again.at(-1).n;
  return [...records, ...again, { ...head, n: tip + 1, at: head.at + days, tip, undo: head.n }];
}

const past = played(newRecords(), 'a', 'b', 'c');
const twice = replayed(replayed(past, 1), 2);
const text = campaignFileText(twice);
const lines = (file) => [...readLines(file)];
const written = lines(text).map(({ record }) => record);
const sealed = (records) => storedText([...seal(records.map((record) => ({ record })))]);
const together = (ours, file) =>
  finished(reconcile({ ours: lines(ours), file: lines(file) }, String)).history;

describe('a replay of a replay', () => {
  it('is stored as differences, and read whole', () => {
    expect(written.slice(-3, -1)).toEqual([
      { kind: 'variant', n: 11, replays: 8, changes: { day: 3 }, parent: 2 },
      { kind: 'variant', n: 12, replays: 9, changes: { day: 3 } },
    ]);
    expect(readCampaignFile(text)).toEqual(twice);
    expect(memoryLog(written).records).toEqual(twice);
    expect(finished(verify(text))).toMatchObject({ entries: 7, unfinished: 0 });
  });

  it('needs only its bases read', async () => {
    const asked = [];
    const read = async (from, to) => (asked.push([from, to]), written.slice(from, to));
    expect(await inFull([written[12]], read)).toEqual([twice[12]]);
    expect(asked).toEqual([
      [9, 10],
      [6, 7],
    ]);
  });

  it('is mended when a base is lost or altered in one copy', () => {
    for (const spoilt of ['#', text.split('\n')[6].replace('"c"', '"z"')]) {
      const damaged = text.split('\n').with(6, spoilt).join('\n');
      expect(() => readCampaignFile(damaged)).toThrow('Line 7 is damaged');
      expect(storedText(together(text, damaged))).toBe(text);
    }
  });

  it('is numbered afresh by a join, once, and by a copy not at all', async () => {
    const early = played(past, 'x');
    const later = twice.map((each) =>
      each.n > 7 && each.kind === 'head' ? { ...each, at: 9e9 } : each,
    );
    const joined = together(campaignFileText(early), campaignFileText(later));
    const log = memoryLog(recordsOf(joined));
    expect(log.head.tip).toBeGreaterThan(12);
    expect(
      (await lineage(log, log.head.tip)).map(({ day, command }) => [day, command.text]),
    ).toEqual([
      [0, 'a'],
      [3, 'b'],
      [3, 'c'],
    ]);
    const file = storedText(joined);
    expect(storedText(together(campaignFileText(later), file))).toBe(file);
    const copy = finished(asCopy(joined, { id: past[0].id, name: 'Copy', at: 1 }));
    expect(readCampaignFile(storedText(copy)).slice(0, joined.length)).toEqual(log.records);
  });
});

it('a variant is held to all that an entry is', () => {
  const having = (fields) => sealed(written.with(12, { ...written[12], ...fields }));
  for (const changes of [{ command: { type: 'Fly' } }, { command: { wings: 2 } }, { day: {} }]) {
    expect(() => readCampaignFile(having({ changes }))).toThrow('from a newer Waylog');
  }
  for (const replays of [7, 12, 13]) {
    expect(() => readCampaignFile(having({ replays }))).toThrow('is not an earlier entry');
  }
  const byHand = text.replace('"changes":{"day":3}', '"changes":{"day":"x"}');
  expect(() => readCampaignFile(byHand)).toThrow('Line 12 is damaged');
});
