import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { campaignFileText, readCampaignFile, readLines } from '../format/file';
import { blankSummary, summaryAfter } from '../format/summary';
import { newRecords, played } from '../testing/records';
import { asCopy, reconcile } from './copies';
import { freeName } from './names';

const lines = (text) => [...readLines(text)];
const both = (ours, theirs) => reconcile(lines(ours), lines(theirs));
const holed = (records, n) => campaignFileText(records).split('\n').with(n, '#').join('\n');

const past = played(newRecords(), 'a', 'b');
const ours = played(past, 'c', 'd');
const theirs = played(past, 'x');

describe('two copies', () => {
  it('come to the longer when one is behind', () => {
    expect(both(campaignFileText(past), campaignFileText(ours))).toEqual({ records: ours });
    expect(both(campaignFileText(ours), campaignFileText(past))).toEqual({ records: ours });
    expect(both('', campaignFileText(ours))).toEqual({ records: ours });
  });

  it('are both kept when each has play of its own, damaged or not', () => {
    const expected = { records: theirs, fork: ours };
    expect(both(campaignFileText(ours), campaignFileText(theirs))).toEqual(expected);
    expect(both(campaignFileText(ours), holed(theirs, 2))).toEqual(expected);
  });

  it('fill each other’s holes', () => {
    expect(both(holed(ours, 2), holed(ours, 4))).toEqual({ records: ours });
    expect(both(campaignFileText(past), holed(ours, 2))).toEqual({ records: ours });
  });

  it('keep all of ours, whatever is done to the file', () => {
    const text = campaignFileText(ours);
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(300), fc.string(), (at, cut, added) => {
        const { records, fork } = both(text, text.slice(0, at) + added + text.slice(at + cut));
        expect(fork ?? records).toEqual(ours);
      }),
      { seed: 6, numRuns: 1_000 },
    );
  });
});

it('makes a copy that reads as a campaign of its own, with the same dice', () => {
  const id = '9b1d6f0e-2c3a-4e58-8f7b-5d4c3b2a1908';
  const copy = readCampaignFile(campaignFileText(asCopy(ours, { id, name: 'Twin', at: 5 })));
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
