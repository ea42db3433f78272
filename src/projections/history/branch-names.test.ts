import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { closeReplay } from '../../contest/verdict';
import { recordsOf } from '../../log/copies/history';
import { join } from '../../log/copies/join';
import { campaignFileText, readLines } from '../../log/format/file';
import { memoryLog } from '../../log/ledger/log';
import { stepWords } from './step-words';
import { surveyed } from './testing/surveyed';
import { rollHistory } from './versions';

async function table() {
  const { log, ledger, clock } = await openTestCampaign();
  return {
    log,
    ledger,
    clock,
    async write(...texts) {
      for (const text of texts)
        await ledger.act((action) => action.give({ type: 'WriteNote', text }));
      return log.head.tip;
    },
    name: (name, entry = log.head.tip) => ledger.label({ type: 'BranchNamed', entry, name }),
    branches: async () =>
      (await surveyed(log)).tree.branches.map(({ fate, name }) =>
        name ? `${fate}: ${name}` : fate,
      ),
    travel: () =>
      ledger.act((action) => {
        action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
        playUntil(action, '2/dawn', { '1/guide/1': [3] });
      }),
    async replay() {
      const [first] = rollHistory((await surveyed(log)).survey, '1/1/guide/1').versions;
      const contest = await openContest(log, first.entry.n);
      const replay = beginReplay(contest, { dice: { faces: [15] } }, clock.now);
      await ledger.branch(closeReplay(contest, replay, '', clock.now));
    },
    async undo() {
      const { head, state } = ledger.current;
      await ledger.undo();
      return stepWords(log, log.head, head, state);
    },
  };
}

describe('a branch’s name', () => {
  it('stays with the present through an undo, and new play', async () => {
    const { ledger, write, name, branches } = await table();
    await write('one', 'two');
    await name('The real one');
    await ledger.undo();
    expect(await branches()).toEqual(['present: The real one', 'undone']);
    await write('three');
    expect(await branches()).toEqual(['present: The real one', 'undone']);
  });

  it('stays with the real play when the DM carries on from an earlier entry', async () => {
    const { ledger, write, name, branches } = await table();
    await write('one');
    await name('The real one');
    const fork = await write('two');
    const real = await write('three');
    await ledger.switchTo(fork);
    await write('What if?');
    expect(await branches()).toEqual(['present', 'left: The real one']);

    await name('An experiment');
    await ledger.switchTo(real);
    expect(await branches()).toEqual(['present: The real one', 'left: An experiment']);
    await ledger.undo();
    expect(await branches()).toEqual(['present: An experiment', 'undone: The real one']);
    await ledger.redo();
    await ledger.undo();
    await ledger.undo();
    expect(await branches()).toEqual(['present: An experiment', 'undone', 'undone: The real one']);
  });

  it.each([undefined, 'The north road'])(
    'stays with play from another computer: %s',
    async (given) => {
      const [earlier, later] = [await table(), await table()];
      await earlier.write('north');
      if (given) await earlier.name(given);
      later.clock.now += 1;
      await later.write('south');
      const [a, b] = [earlier, later].map(({ log }) => [
        ...readLines(campaignFileText(log.records)),
      ]);
      const { tree } = await surveyed(memoryLog(recordsOf(finished(join(a, b, () => 'Apart')))));
      expect(tree.branches.map(({ name, own }) => [name, own.at(-1).entry.command.text])).toEqual([
        [undefined, 'south'],
        [given ?? 'Apart', 'north'],
      ]);
    },
  );

  it('is the last that was given', async () => {
    const { ledger, write, name, branches } = await table();
    await write('one', 'two');
    await name('First');
    await ledger.undo();
    await name('Second');
    expect(await branches()).toEqual(['present: Second', 'undone']);
  });
});

it('calls a branch replaced only while its replay stands', async () => {
  const { ledger, write, travel, replay, branches } = await table();
  await travel();
  await write('A heron.');
  await replay();
  expect(await branches()).toEqual(['present', 'replayed']);
  await ledger.undo();
  await ledger.redo();
  expect(await branches()).toEqual(['present', 'replayed']);
  await ledger.undo();
  await ledger.undo();
  expect(await branches()).toEqual(['present', 'undone', 'undone']);
});

it('says what an undo took back', async () => {
  const { ledger, write, travel, replay, undo } = await table();
  const early = await write('A heron.');
  await travel();
  await replay();
  await ledger.switchTo(early);
  expect(await undo()).toBe('the move to another point in the history.');
  expect(await undo()).toBe('the replay.');
  expect(await undo()).toMatch(/Out.* Also \d+ rolls after it\.$/);
  expect(await undo()).toContain('A heron.');
});
