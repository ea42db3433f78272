import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { createComputer } from './computer';
import { host } from '../../renderer/storage/host/host';
import { finished } from '../../src/base/work';
import { rollIn } from '../../src/campaign/entry';
import { pending } from '../../src/campaign/pending';
import { defaultAnswers } from '../../src/campaign/play-on';
import { openContest, revisedRoll } from '../../src/contest/contest';
import { beginReplay } from '../../src/contest/replay';
import { closeReplay } from '../../src/contest/verdict';
import { readCampaignFile } from '../../src/log/format/file';
import { openLedger } from '../../src/log/ledger/ledger';
import { lineage } from '../../src/log/ledger/lineage';
import { ID } from '../../src/log/testing/records';
import { verify } from '../../src/verify/verify';
import { DATABASE, FILES, FOLDER_ID, plantDatabase } from './release-1';

let computer;
beforeEach(async () => {
  computer = (await createComputer()).use();
  await plantDatabase(DATABASE);
  await writeFile(join(computer.home, 'folder-id'), FOLDER_ID);
  for (const [id, text] of Object.entries(FILES)) await computer.put(text, `${id}.jsonl`);
});
afterEach(() => computer.dispose());

const firstBlock = async (id) => (await computer.database()).blocks.get([id, 0]);
const answer = (ledger) =>
  ledger.act((action) => defaultAnswers(action.question).forEach((each) => action.give(each)));

describe.each(Object.keys(FILES))('release 1’s campaign %s', (id) => {
  const records = readCampaignFile(FILES[id]);

  it('opens whole, and reading it changes neither copy', async () => {
    const { library, told } = await computer.launch();
    expect(await computer.stored(id)).toEqual(records.filter(({ kind }) => kind !== 'image'));
    expect(await (await library.export(id)).text()).toBe(FILES[id]);
    expect(await computer.text(id)).toBe(FILES[id]);
    expect(await firstBlock(id)).toContain('"format":1');
    expect([told.notices, await host.backups(id)]).toEqual([[], []]);
    expect(await indexedDB.databases()).toEqual([{ name: DATABASE.name, version: 20 }]);
  });

  it('is backed up and upgraded in both copies by the answer to its half-answered roll', async () => {
    const { library, told } = await computer.launch();
    const ledger = await openLedger(library.open(id), Date.now);
    expect(pending(ledger.current.state).kind).not.toBe('choice');
    await answer(ledger);
    const text = await computer.text(id);
    expect(text).toMatch(/^\{"kind":"campaign","format":2,/);
    expect(await firstBlock(id)).toContain('"format":2');
    expect(readCampaignFile(text).slice(0, records.length)).toEqual(records);
    expect(finished(verify(text))).toMatchObject({ hashed: true, unfinished: 0 });
    expect(finished(verify(text)).fault).toBeUndefined();
    const backups = await host.backups(id);
    expect(await host.readBackup(id, backups.at(-1).at)).toBe(FILES[id]);
    expect([told.notices, told.replaced]).toEqual([[], []]);

    await computer.launch();
    const reopened = await openLedger(computer.library.open(id), Date.now);
    expect(reopened.current.state).toEqual(ledger.current.state);
  });

  it('has its old rolls contested and replayed', async () => {
    const log = (await computer.launch()).library.open(id);
    const ledger = await openLedger(log, Date.now);
    const before = ledger.current.state;
    const rolls = (await lineage(log, log.head.tip)).filter(rollIn);
    for (const { n } of [rolls[0], rolls[rolls.length >> 1], rolls.at(-1)]) {
      const contest = await openContest(log, n);
      const { count, sides } = revisedRoll(contest, {});
      const faces = Array(count).fill(sides);
      const replay = beginReplay(contest, { dice: { faces } }, Date.now());
      while (replay.ask) replay.answer(...defaultAnswers(replay.ask.question));
      await ledger.branch(closeReplay(contest, replay, 'Misread.', Date.now()));
      const replayed = (await lineage(log, log.head.tip)).find(({ replays }) => replays === n);
      expect(rollIn(replayed).faces).toEqual(faces);
      await ledger.undo();
      expect(ledger.current.state).toEqual(before);
    }
    expect(finished(verify(await computer.text(id))).fault).toBeUndefined();
  });
});

it.each([
  ['the backup', (path, init) => init?.method === 'POST' && path.endsWith('backups')],
  ['the new file', (_, init) => init?.method === 'PUT'],
  ['the action', (path) => path.endsWith('append')],
])('an upgrade that stops after %s loses nothing, and goes on later', async (_, isLast) => {
  const { library, network, reach } = await computer.launch();
  const ledger = await openLedger(library.open(ID), Date.now);
  let stopped = false;
  network.mockImplementation(async (path, init) => {
    const response = stopped || (await reach(path, init));
    if ((stopped ||= isLast(path, init))) throw new TypeError('Failed to fetch');
    return response;
  });
  await expect(answer(ledger)).rejects.toThrow('not saved');
  network.mockImplementation(reach);

  await computer.launch();
  await answer(await openLedger(computer.library.open(ID), Date.now));
  const records = readCampaignFile(FILES[ID]);
  expect((await computer.onDisk()).slice(0, records.length)).toEqual(records);
  expect(await (await computer.library.export(ID)).text()).toBe(await computer.text());
  expect(computer.told.notices.join()).not.toMatch(/damaged|missing/);
});

it('takes in play from a computer that is still on release 1, and stays in format 2', async () => {
  const lines = FILES[ID].trimEnd().split('\n');
  const [head, n] = [JSON.parse(lines.at(-1)), lines.length];
  const event = { type: 'CampaignRenamed', name: 'From the laptop' };
  const added = [
    { kind: 'label', n, at: 5, event },
    { ...head, n: n + 1, at: 5 },
  ];
  const { library } = await computer.launch();
  const ledger = await openLedger(library.open(ID), Date.now);
  await answer(ledger);
  await computer.put(FILES[ID] + added.map((record) => `${JSON.stringify(record)}\n`).join(''));

  await computer.launch();
  expect(computer.names()).toEqual(['From the laptop', 'The Long Way Round']);
  expect(await computer.text()).toContain('"format":2');
  const reopened = await openLedger(computer.library.open(ID), Date.now);
  expect(reopened.current.state).toEqual(ledger.current.state);
});

it.each(['file', 'database'])('without sums, a changed %s is outvoted', async (copy) => {
  await computer.launch();
  const change = (text) => text.replace('"name":"Ash"', '"name":"Asp"');
  if (copy === 'file') await computer.put(change(FILES[ID]));
  else await (await computer.database()).blocks.put(change(await firstBlock(ID)), [ID, 0]);
  expect(await (await computer.library.export(ID)).text()).toBe(FILES[ID]);
  expect(await computer.text()).toBe(FILES[ID]);
  expect(await firstBlock(ID)).not.toContain('Asp');
  expect(await computer.files('set-aside')).toHaveLength(1);
});

it('offers release 1’s campaigns back after its folder is lost, leaving its database as it is', async () => {
  await computer.replaceFolder();
  const { library } = await computer.launch();
  expect(library.found.map(({ id }) => id).sort()).toEqual(Object.keys(FILES).sort());
  for (const found of library.found) await library.bringBack(found);
  for (const [id, text] of Object.entries(FILES)) {
    expect(await computer.onDisk(id)).toEqual(readCampaignFile(text));
  }
  expect(await indexedDB.databases()).toContainEqual({ name: DATABASE.name, version: 10 });
});
