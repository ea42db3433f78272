import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { finished } from '../base/work';
import { pending } from '../campaign/pending';
import { EVENT_TYPES } from '../campaign/vocabulary';
import { entryWords } from '../campaign/words/entry-words';
import { DEFAULT_OPTIONS, journalText, writeJournal } from '../projections/journal/journal';
import { verify } from '../verify/verify';
import { readCampaignFile } from './format/file';
import { openLedger } from './ledger/ledger';
import { lineage } from './ledger/lineage';
import { memoryLog } from './ledger/log';

const text = readFileSync(new URL('./fixtures/format-1.jsonl', import.meta.url), 'utf8');

async function open(saved) {
  const log = memoryLog(readCampaignFile(saved));
  const { state } = (await openLedger(log, () => 0)).current;
  return { log, state, entries: await lineage(log, log.head.tip) };
}

describe('a campaign file of format 1', () => {
  it('uses every kind of record and every type of event that format 1 has', async () => {
    const { log, entries } = await open(text);
    const used = new Set(entries.flatMap(({ events }) => events.map(({ type }) => type)));
    expect(EVENT_TYPES.filter((type) => used.has(type))).toHaveLength(90);
    expect(new Set(log.records.map(({ kind }) => kind)).size).toBe(5);
    expect(finished(verify(text)).fault).toBeUndefined();
  });

  it('opens to the same state, with the same question open', async () => {
    const { log, state } = await open(text);
    const opened = { summary: log.summary, question: pending(state).key, state };
    const known = readFileSync(new URL('./fixtures/format-1.state.json', import.meta.url), 'utf8');
    // The state gains keys as Waylog grows, and keeps every one that it had.
    expect(opened).toMatchObject(JSON.parse(known));
  });

  it.each(['players', 'dm'])('gives the same journal for the %s', async (audience) => {
    const { log, entries } = await open(text);
    const journal = finished(writeJournal(log.summary, entries, { ...DEFAULT_OPTIONS, audience }));
    await expect(journalText(journal)).toMatchFileSnapshot(`./fixtures/format-1.${audience}.md`);
  });

  it('is told in the history without an id or a gap', async () => {
    const { state, entries } = await open(text);
    const told = entries.flatMap((entry) => entryWords(entry, state));
    expect(told.length).toBeGreaterThan(entries.length);
    expect(told.filter((words) => /\bc\d\b|undefined|null|NaN|Somebody/.test(words))).toEqual([]);
  });

  it('opens the same when saved again with CRLF and a byte-order mark', async () => {
    expect((await open(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).state).toEqual(
      (await open(text)).state,
    );
  });
});

it('opens release 1’s longer campaign to the state that release 1 gave it', async () => {
  const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8');
  const { state } = await open(fixture('format-1-long.jsonl'));
  const known = JSON.parse(fixture('format-1-long.state.json'));
  expect({ question: pending(state).key, state }).toMatchObject(known);
});
