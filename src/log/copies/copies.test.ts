import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { campaignFileText, readCampaignFile, readLines, storedText } from '../format/file';
import { blankSummary, summaryAfter } from '../format/summary';
import { formatOneText, newRecords, played, renamed } from '../testing/records';
import { reconcile } from './copies';
import { asCopy, recordsOf } from './history';
import { join } from './join';
import { freeName } from './names';

const lines = (text) => [...readLines(text)];
const namer = (at) => `Until ${at}`;
const reconciled = (ours, file, more = {}) =>
  finished(reconcile({ ours: lines(ours), file: lines(file), ...more }, namer));
const both = (...copies) => recordsOf(reconciled(...copies).history);
const notes = (records) => records.flatMap(({ command }) => command?.text ?? []).sort();

const past = played(newRecords(), 'a', 'b');
const ours = played(past, 'c', 'd');
const theirs = played(past, 'x');

describe.each([
  [1, formatOneText],
  [2, campaignFileText],
])('two copies in format %i', (_, text) => {
  const holed = (records, n) => text(records).split('\n').with(n, '#').join('\n');

  it('come to the longer when one is behind, line for line', () => {
    for (const pair of [
      [past, ours],
      [ours, past],
      [[], ours],
    ]) {
      expect(storedText(reconciled(...pair.map(text)).history)).toBe(text(ours));
    }
  });

  it('are joined when each has play of its own, damaged or not', () => {
    const joined = both(text(ours), text(theirs));
    expect(notes(joined)).toEqual(['a', 'b', 'c', 'd', 'x']);
    expect(joined[joined.at(-1).tip].command.text).toBe('d');
    expect(summaryAfter(blankSummary(joined[0]), joined).branchNames).toEqual({
      6: namer(theirs.at(-1).at),
    });
    expect(both(holed(theirs, 2), text(ours))).toEqual(joined);
  });

  it('fill each other’s holes', () => {
    expect(both(holed(ours, 2), holed(ours, 4))).toEqual(ours);
    expect(both(text(past), holed(ours, 2))).toEqual(ours);
  });

  it('keep all of ours, whatever is done to the file', () => {
    const whole = text(ours);
    fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(300), fc.string(), (at, cut, added) => {
        const kept = both(whole, whole.slice(0, at) + added + whole.slice(at + cut));
        expect(kept.map((record) => ({ ...record, n: 0 }))).toEqual(
          expect.arrayContaining([expect.objectContaining({ command: ours.at(-2).command })]),
        );
        if (text === campaignFileText) expect(kept).toEqual(ours);
      }),
      { seed: 6, numRuns: 1_000 },
    );
  });

  it('are two campaigns if their dice differ', () => {
    const other = past.with(0, { ...past[0], seed: 'pepper' }).with(1, { ...past[1], at: 7 });
    const { history, foreign } = reconciled(text(ours), text(other.slice(0, 2)));
    expect([history, ...foreign].map(recordsOf)).toEqual([other.slice(0, 2), ours]);
  });
});

describe('an altered record', () => {
  const sound = campaignFileText(ours);
  const altered = sound.replace('"text":"b"', '"text":"B"');

  it('gives way to the sound one, whichever copy has which', () => {
    expect([both(sound, altered), both(altered, sound)]).toEqual([ours, ours]);
    expect(both(altered, sound.replace('"text":"c"', '"text":"C"'))).toEqual(ours);
    expect(both(altered, altered, { backup: lines(campaignFileText(past)) })).toEqual(ours);
  });

  it('is found by the head’s hash, though its own sum was made anew', () => {
    const forged = campaignFileText(played(newRecords(), 'a').concat({ ...ours[4], day: 9 }));
    const spliced = sound.split('\n').with(4, forged.split('\n')[4]).join('\n');
    expect([both(sound, spliced), both(spliced, sound)]).toEqual([ours, ours]);
  });

  it('is kept and named if no copy has it sound, with all the play after it', () => {
    const result = reconciled('', altered);
    expect(result.altered).toBe(5);
    expect(notes(readCampaignFile(storedText(result.history)))).toEqual(['B', 'a', 'c', 'd']);
  });
});

describe('a format 1 copy', () => {
  it('upgrades to the same bytes whatever the order of its keys', () => {
    const reversed = ours.map((record) => Object.fromEntries(Object.entries(record).reverse()));
    const [one, other] = [ours, reversed].map((records) =>
      storedText(reconciled(campaignFileText(past), formatOneText(records)).history),
    );
    expect(one).toBe(other);
    expect(readCampaignFile(one)).toEqual(ours);
  });

  it('keeps a field that was added by hand, through the upgrade and through a join', () => {
    const marked = formatOneText(ours).replace('"text":"d"', '"text":"d","colour":"red"');
    expect(storedText(reconciled('', marked).history)).toBe(marked);
    const joined = storedText(reconciled(campaignFileText(theirs), marked).history);
    expect(joined).toContain('"extra":{"command.colour":"red"}');
    expect(notes(readCampaignFile(joined))).toHaveLength(5);
  });

  it('with an unknown command is a newer Waylog’s, unless the other copy shows it to be damage', () => {
    const strange = formatOneText(ours).replace('WriteNote', 'WriteNose');
    expect(() => reconciled('', strange)).toThrow('from a newer Waylog');
    expect(both(formatOneText(ours), strange)).toEqual(ours);
  });
});

it('joins three copies in any order, each action once, and joining again adds nothing', () => {
  const joined = (a, b) => finished(join(a, b, namer));
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(5), fc.nat(2)), { maxLength: 25 });
  fc.assert(
    fc.property(steps, (run) => {
      const copies = [0, 1, 2].map(() => lines(campaignFileText(past)));
      const written = ['a', 'b'];
      for (const [turn, [side, move, other]] of run.entries()) {
        const records = recordsOf(copies[side]);
        const head = records.at(-1);
        const back = { ...records[head.undo ?? 1], n: head.n + 1, at: head.at, redo: head.n };
        if (move < 2) written.push(`n${turn}`);
        const next =
          move < 2
            ? played(records, `n${turn}`)
            : move === 2
              ? renamed(records, `N${turn}`)
              : [...records, back];
        copies[side] =
          move < 4 ? lines(campaignFileText(next)) : joined(copies[other], copies[side]);
      }
      const [a, b, c] = copies;
      const pair = joined(a, b);
      if (pair !== a && pair !== b) expect(storedText(joined(b, a))).toBe(storedText(pair));
      const all = joined(c, pair);
      expect(notes(readCampaignFile(storedText(all)))).toEqual(written.sort());
      for (const copy of [a, b, c, pair]) expect(joined(copy, all)).toBe(all);
    }),
    { seed: 6, numRuns: 300 },
  );
});

it('makes a copy that reads as a campaign of its own, with the same dice', () => {
  const id = '9b1d6f0e-2c3a-4e58-8f7b-5d4c3b2a1908';
  const copying = asCopy(lines(campaignFileText(ours)), { id, name: 'Twin', at: 5 });
  const copy = readCampaignFile(storedText(finished(copying)));
  expect(summaryAfter(blankSummary(copy[0]), copy)).toMatchObject({
    id,
    name: 'Twin',
    seed: 'salt',
  });
  expect(copy.at(-1).tip).toBe(ours.at(-1).tip);
});

it('finds a free name within the length limit', () => {
  const long = `x${'🐉'.repeat(59)}`;
  const names = ['Moor', 'moor (copy)', long].map((name) => ({ name, binned: false }));
  expect(freeName('Fen', 'copy', names)).toBe('Fen');
  expect(freeName('Moor', 'copy', names)).toBe('Moor (copy 2)');
  expect(freeName(long, 'other', names)).toBe(`x${'🐉'.repeat(55)} (other)`);
});
