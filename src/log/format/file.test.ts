import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { formatOneText, newRecords, played, renamed } from '../testing/records';
import { campaignFileText, checkFileSize, readCampaignFile } from './file';

const records = renamed(played(newRecords(), 'one', 'two\nlines \u2028 🐉'), 'The Salt Sea');
const text = campaignFileText(records);

function withChange(n, change) {
  return campaignFileText(records.with(n, { ...records[n], ...change }));
}

describe('a campaign file', () => {
  it.each([
    ['as written', text],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['without its last line break', text.trimEnd()],
    ['with other spacing', text.replaceAll('":', '": ').replace('🐉', '\\ud83d\\udc09')],
    ['in format 1', formatOneText(records)],
    ['with empty lines', text.replaceAll('\n', '\n\n')],
  ])('reads the same %s', (_, saved) => {
    expect(readCampaignFile(saved)).toEqual(records);
  });

  it('does not count records after the last head', () => {
    expect(readCampaignFile(campaignFileText(records.slice(0, 5)))).toEqual(records.slice(0, 4));
  });

  it.each([
    ['', 'not a Waylog campaign file'],
    ['{"name":"Bree"}', 'not a Waylog campaign file'],
    [campaignFileText(records.slice(0, 1)), 'cut off after its first line'],
    [text.slice(0, -9), 'Line 8 is damaged: it is cut off'],
    [campaignFileText(records.toSpliced(2, 1)), 'Line 3 is damaged: record 2 should come here'],
    [text.replace('"day":0', '"day":"x"'), 'Line 3 is damaged: its “day” is not valid'],
    [text.replace('"one"', '"ore"'), 'Line 3 is damaged: it has been altered'],
    [text.replace('"salt"', '"silt"'), 'Line 1 is damaged: it has been altered'],
    [text.replace('WriteNote', 'WriteNose'), 'Line 3 is damaged: its “command.type”'],
    [text.replace('"sum"', '"sun"'), 'Line 1 is damaged: it has been altered'],
    [formatOneText(records).replace('"day":0', '"day":"x"'), 'Line 3 is damaged: its “day”'],
    [withChange(2, { parent: 2 }), 'its “parent” is not an earlier entry'],
    [withChange(4, { parent: 3 }), 'its “parent” is not an earlier entry'],
    [withChange(4, { replays: 4 }), 'its “replays” is not an earlier entry'],
    [withChange(3, { tip: 4 }), 'its “tip” is not an earlier entry'],
    [withChange(3, { undo: 2 }), 'its “undo” is not an earlier head'],
    [withChange(3, { redo: 5 }), 'its “redo” is not an earlier head'],
    [withChange(6, { event: { type: 'BranchNamed', entry: 1, name: 'A' } }), 'its “entry” is not'],
    [campaignFileText(records.with(2, { ...records[0], n: 2 })), 'the header must come first, once'],
    [withChange(0, { format: 3, id: 7 }), 'format 3, from a newer Waylog'],
    ['{}\n'.repeat(LIMITS.records + 1), 'at most 1,000,000 records'],
  ])('refuses fault %#, naming it', (bad, message) => {
    expect(() => readCampaignFile(bad)).toThrow(message);
  });

  it.each([
    ['kind', { kind: 'sketch' }],
    ['command.type', { command: { type: 'TameDragon' } }],
    ['events.0.type', { events: [{ type: 'DragonTamed' }] }],
    ['colour', { colour: 'red' }],
    ['events.0.colour', { events: [{ type: 'JourneyResumed', colour: 'red' }] }],
    ['events.0.what', { events: [{ type: 'Overruled', what: 'dragons' }] }],
  ])('is a newer Waylog’s if a sound line has an unknown “%s”', (path, change) => {
    expect(() => readCampaignFile(withChange(2, change))).toThrow(
      `from a newer Waylog: record 2 has a “${path}”`,
    );
  });

  it('is read in format 1 by that format’s schema, not by today’s', () => {
    const event = { type: 'BranchNamed', entry: 2, name: 'Aside', apart: true };
    const named = records.with(6, { ...records[6], event });
    expect(readCampaignFile(campaignFileText(named))[6].event).toEqual(event);
    expect(readCampaignFile(formatOneText(named))[6].event).not.toHaveProperty('apart');
  });

  it('is refused past the size limit', () => {
    expect(() => checkFileSize(LIMITS.campaignFileBytes)).not.toThrow();
    expect(() => checkFileSize(LIMITS.campaignFileBytes + 1)).toThrow('at most 400 MB');
  });

  const place = fc.nat(text.length);
  const spliced = fc
    .tuple(place, fc.nat(40), fc.string({ unit: 'binary', maxLength: 8 }))
    .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const keys = [...new Set(records.flatMap(Object.keys)), '__proto__'];
  const retyped = fc
    .tuple(
      fc.nat(records.length - 1),
      fc.constantFrom(...keys),
      fc.oneof(fc.nat(9), fc.jsonValue()),
    )
    .map(([n, key, value]) => withChange(n, { [key]: value }));
  const shuffled = fc.shuffledSubarray(records).map(campaignFileText);

  it('is refused or reads back soundly, whatever is done to it', () => {
    const mangled = fc.oneof(spliced, retyped, shuffled, fc.json());
    fc.assert(
      fc.property(mangled, (bad) => {
        let read;
        try {
          read = readCampaignFile(bad);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Refusal);
        }
        expect(read.map(({ n }) => n)).toEqual([...read.keys()]);
        expect([read[0].kind, read.at(-1).kind]).toEqual(['campaign', 'head']);
        expect(readCampaignFile(campaignFileText(read))).toEqual(read);
      }),
      {
        seed: 6,
        numRuns: 3_000,
        examples: [[`${text}${'['.repeat(50_000)}${']'.repeat(50_000)}`]],
      },
    );
  });
});
