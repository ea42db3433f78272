import { rm } from 'node:fs/promises';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { createComputer } from './computer';
import { campaignFileText, readCampaignFile } from '../../src/log/format/file';
import { openLedger } from '../../src/log/ledger/ledger';
import { lineage } from '../../src/log/ledger/lineage';
import { ID, newRecords, played } from '../../src/log/testing/records';

const start = played(newRecords('Moor'), 'start');
const CONFLICT = `${ID} (conflicted copy).jsonl`;
let a, b, clock;

async function begin() {
  clock = Date.UTC(2026, 0, 1);
  [a, b] = [await createComputer(), await createComputer()];
  await (await a.launch()).library.create(start);
  await b.put(await a.text());
  await b.launch();
}
const end = () => Promise.all([a.dispose(), b.dispose()]);

const ledgerOn = (computer, now = () => (clock += 60_000)) =>
  openLedger(computer.use().library.open(ID), now);
const write = (ledger, text) => ledger.act((action) => action.give({ type: 'WriteNote', text }));
const play = async (computer, text) => write(await ledgerOn(computer), text);
const notes = (records) =>
  records.flatMap(({ command }) => (command?.type === 'WriteNote' ? [command.text] : []));
async function notesTo(computer, tip = undefined) {
  const log = computer.use().library.open(ID);
  return notes(await lineage(log, tip ?? log.head.tip));
}
async function branchNotes(computer) {
  const { told } = computer;
  const names = Object.entries(told.summaries[0].branchNames);
  return notesTo(computer, Number(names.find(([, name]) => name === told.parted[0])[0]));
}

describe('two computers', () => {
  beforeEach(begin);
  afterEach(end);

  it('come to one campaign with two lines of play, the same on both', async () => {
    await play(a, 'on a');
    await play(b, 'on b');
    const [fromA, fromB] = [await a.text(), await b.text()];
    await a.put(fromB, CONFLICT);
    await b.put(fromA);
    await b.put(fromB, CONFLICT);
    for (const computer of [a, b]) {
      await computer.launch();
      expect(computer.names()).toEqual(['Moor']);
      expect(await computer.files('campaigns')).toEqual([`${ID}.jsonl`]);
      expect(computer.told.parted).toEqual([expect.stringMatching(/^Played apart, until .*202/)]);
      expect(await notesTo(computer)).toEqual(['start', 'on b']);
      expect(await branchNotes(computer)).toEqual(['start', 'on a']);
    }
    const joined = await a.text();
    expect(await b.text()).toBe(joined);

    for (const again of [fromA, fromB, joined]) {
      await a.put(again, CONFLICT);
      await a.launch();
      expect([await a.text(), a.told.parted]).toEqual([joined, []]);
      expect(a.told.notices).toEqual([expect.stringContaining('held nothing new')]);
    }
  });

  it('take in a copy that merely extends the campaign', async () => {
    await play(b, 'on b');
    await a.put(await b.text(), CONFLICT);
    await a.launch();
    expect([a.names(), a.told.parted, await a.text()]).toEqual([['Moor'], [], await b.text()]);
  });

  it('show the branch on the one that is only sent the joined file', async () => {
    await play(a, 'on a');
    await play(b, 'on b');
    await b.put(await a.text());
    await b.launch();
    await a.put(await b.text());
    await a.launch();
    expect(await branchNotes(a)).toEqual(['start', 'on a']);
  });

  it('stand on the play, when the other has since done no more than rename', async () => {
    await play(a, 'on a');
    await b.use().library.rename(ID, 'Fen');
    await a.put(await b.text());
    await a.launch();
    expect([a.names(), a.told.parted, await notesTo(a)]).toEqual([['Fen'], [], ['start', 'on a']]);
  });

  it('keep out of the bin what was played after the other deleted it', async () => {
    await b.use().library.bin(ID);
    clock = Date.now();
    await play(a, 'on a');
    await a.put(await b.text());
    expect((await a.launch()).told.summaries).toMatchObject([{ binned: false }]);
  });

  it('restore a backup from before a join, whose records have other numbers now', async () => {
    await play(a, 'on a');
    await play(a, 'more on a');
    await play(b, 'on b');
    await b.library.backUp(ID);
    const [{ at }] = await b.library.backups(ID);
    await play(b, 'more on b');
    await b.put(await a.text());
    await (await b.launch()).library.restore(ID, at);
    expect([b.names(), await notesTo(b)]).toEqual([['Moor'], ['start', 'on b']]);
  });

  it('keep B’s play when A’s whole folder is copied over it, and offer what only B had', async () => {
    await play(b, 'on b');
    await b.library.create(newRecords('Only on B', crypto.randomUUID()));
    await play(a, 'on a');
    await b.replaceFolder(a);
    await b.launch();
    expect(await notesTo(b)).toEqual(['start', 'on a']);
    expect(await branchNotes(b)).toEqual(['start', 'on b']);
    expect(b.library.found).toMatchObject([{ name: 'Only on B', declined: false }]);

    await b.library.decline(b.library.found[0]);
    await b.launch();
    expect([b.told.notices, b.library.found]).toMatchObject([[], [{ declined: true }]]);
    await b.library.bringBack(b.library.found[0]);
    await b.launch();
    expect([b.names(), b.library.found]).toEqual([['Moor', 'Only on B'], []]);
  });

  it('under an open window, a replaced file is noticed, but not while it is still changing', async () => {
    await play(b, 'on b');
    await a.put(await b.text());
    await a.use().library.refresh(true);
    expect(a.told.replaced).toEqual([]);
    await a.library.refresh(true);
    expect([a.told.replaced, await notesTo(a)]).toEqual([[ID], ['start', 'on b']]);
  });

  it('an action that comes before the window has noticed is kept, beside the file’s play', async () => {
    const ledger = await ledgerOn(a);
    await play(b, 'on b');
    await a.use().put(await b.text());
    await write(ledger, 'on a');
    expect([a.told.failing, await notesTo(a)]).toEqual([undefined, ['start', 'on a']]);
    expect(await branchNotes(a)).toEqual(['start', 'on b']);
  });
});

describe('two folders in one profile', () => {
  beforeEach(begin);
  afterEach(end);

  it.each(['a new folder', 'a copy of the folder'])(
    'are not mixed when one is %s',
    async (kind) => {
      const second = await createComputer(a.profile);
      if (kind !== 'a new folder') await second.replaceFolder(a);
      await a.use().library.create(newRecords('First only', crypto.randomUUID()));
      await (await second.launch()).library.create(newRecords('Second only', crypto.randomUUID()));
      for (const computer of [a, second])
        expect((await computer.launch()).library.found).toEqual([]);
      expect(a.names()).toEqual(['First only', 'Moor']);
      expect(second.names()).toEqual(
        kind === 'a new folder' ? ['Second only'] : ['Moor', 'Second only'],
      );

      await second.dispose();
      expect((await a.launch()).library.found.map(({ name }) => name)).toEqual(['Second only']);
    },
  );
});

it('never lose an action or multiply a campaign, whatever the order of play, sync and loss', async () => {
  const moves = fc.record({
    side: fc.nat(1),
    move: fc.constantFrom(
      ...['play', 'play', 'play', 'play', 'undo', 'rename', 'focus', 'launch'],
      ...['sync', 'sync', 'conflict', 'conflict', 'copy folder'],
      ...['lose file', 'cut file', 'lose folder', 'lose database'],
    ),
    chance: fc.nat(999),
  });
  const property = fc.asyncProperty(
    fc.array(moves, { minLength: 12, maxLength: 24 }),
    async (run) => {
      await begin();
      const written = [['start'], ['start']];
      // A computer may lose either copy, but is left the other until Waylog has run again.
      const fileAtRisk = [false, false];
      async function launch(side) {
        const computer = await [a, b][side].launch();
        for (const found of computer.library.found) await computer.library.bringBack(found);
        fileAtRisk[side] = false;
        expect(computer.told.summaries).toHaveLength(1);
        expect(notes(await computer.stored())).toEqual(expect.arrayContaining(written[side]));
      }

      for (const [turn, { side, move, chance }] of run.entries()) {
        const [here, there] = side ? [b, a] : [a, b];
        const theirs = await there.text().catch(() => '');
        // The two clocks disagree.
        const now = () => (clock += 60_000) + side * (chance % 2) * 600_000;
        here.use();
        if (move === 'play') {
          await write(await ledgerOn(here, now), `note ${turn}`);
          written[side].push(`note ${turn}`);
        } else if (move === 'undo') await (await ledgerOn(here, now)).undo();
        else if (move === 'rename') await here.library.rename(ID, `Moor ${turn}`);
        else if (move === 'focus') await here.library.refresh();
        else if (move === 'launch') await launch(side);
        else if (move === 'conflict') await here.put(theirs, `${turn} ${CONFLICT}`);
        else if (move === 'lose database') {
          if (fileAtRisk[side]) await launch(side);
          here.profile = new IDBFactory();
          await launch(side);
        } else if (move.endsWith('folder')) {
          await here.replaceFolder(move === 'copy folder' ? there : undefined);
          await launch(side);
        } else {
          const own = await here.text().catch(() => '');
          if (move === 'lose file') await rm(here.path(), { force: true });
          else
            await here.put(move === 'sync' ? theirs : own.slice(0, (own.length * chance) / 1000));
          fileAtRisk[side] = true;
        }
        expect(here.told.summaries).toHaveLength(1);
      }

      async function exchange() {
        const texts = [await b.text(), await a.text()];
        for (const side of [0, 1]) {
          await [a, b][side].put(texts[side], CONFLICT);
          await launch(side);
        }
        return [await a.text(), await b.text()];
      }
      for (const side of [0, 1]) await launch(side);
      const synced = await exchange();
      for (const [side, text] of synced.entries()) {
        expect(notes(readCampaignFile(text)).sort()).toEqual([...new Set(written.flat())].sort());
        expect(campaignFileText(await [a, b][side].stored())).toBe(text);
      }
      expect(await exchange()).toEqual(synced);
    },
  );
  await fc.assert(property.afterEach(end), { seed: 14, numRuns: 15 });
});
