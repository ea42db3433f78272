import fc from 'fast-check';
import { freeze } from 'immer';
import { describe, expect, it, vi } from 'vitest';
import { beginAction } from '../../campaign/action';
import { defaultAnswers, playOn } from '../../campaign/play-on';
import {
  luck,
  playRandomly,
  randomParty,
  randomSettings,
} from '../../campaign/testing/random-play';
import { MOOR, openTestCampaign } from '../../campaign/testing/table';
import { initialState } from '../../engine/state/state';
import { campaignFileText, readCampaignFile } from '../format/file';
import { openLedger } from './ledger';
import { applyEntry, lineage } from './lineage';
import { memoryLog } from './log';

const HOUR = 3_600_000;
const give = (ledger, command) => ledger.act((action) => void action.give(command));
const restock = (ledger, rations) => give(ledger, { type: 'Correct', why: 'restock', rations });
const reopen = (log) =>
  openLedger(memoryLog(readCampaignFile(campaignFileText(log.records))), () => 0);
const step = (ledger) =>
  ledger.act((action) => {
    for (const answer of defaultAnswers(action.question)) action.give(answer);
    playOn(action);
  });

describe('any play, with undo and redo among it', () => {
  it('leaves the live state equal to the state rebuilt from the log', async () => {
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const lucky = luck(seed);
      const { ledger, log } = await openTestCampaign({
        party: randomParty(lucky),
        settings: randomSettings(lucky),
      });
      for (let turn = 0; turn < 150; turn++) {
        const d10 = lucky.roll(10);
        if (d10 === 1) await ledger.undo();
        else if (d10 === 2) await ledger.redo();
        else
          await ledger.act((action) => {
            for (let left = lucky.roll(4); left > 0; left--)
              playRandomly(lucky, action, { desk: 15 });
          });
      }
      const entries = freeze(await lineage(log, log.head.tip), true);
      // Folded twice from frozen events: a reducer that kept or changed an event's object would show.
      for (const state of [initialState('test'), initialState('test')]) {
        for (const entry of entries) applyEntry(state, entry);
        expect(state).toEqual(ledger.current.state);
      }
      expect((await reopen(log)).current).toEqual(ledger.current);
      expect((await openLedger(log, () => 0)).current).toEqual(ledger.current);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('undo and redo', () => {
  it('go back and forth through whole actions, across a restart, and erase nothing', async () => {
    const { ledger, log } = await openTestCampaign({ rations: 0 });
    for (const rations of [1, 10, 100]) await restock(ledger, rations);
    const before = [...log.records];
    await ledger.undo();
    await ledger.undo();
    expect(ledger.current.state.rations).toBe(1);
    expect(log.records.slice(0, before.length)).toEqual(before);

    const again = await reopen(log);
    const seen = [];
    for (const key of ['redo', 'redo', 'redo', 'undo', 'undo', 'undo', 'undo']) {
      await again[key]();
      seen.push(again.current.state.rations);
    }
    expect(seen).toEqual([11, 111, 111, 11, 1, 0, 0]);
    expect(again.current.state.party).toHaveLength(4);
  });

  it('start a branch on acting after an undo, and can switch back to the old one', async () => {
    const { ledger } = await openTestCampaign({ rations: 0 });
    await restock(ledger, 5);
    const old = ledger.current.head.tip;
    await ledger.undo();
    await restock(ledger, 7);
    expect(ledger.current.head.redo).toBeNull();
    await ledger.switchTo(old);
    expect(ledger.current.state.rations).toBe(5);
    await ledger.undo();
    expect(ledger.current.state.rations).toBe(7);
  });

  it('read the log only for actions older than the latest 200', async () => {
    const { ledger, log } = await openTestCampaign({ rations: 0 });
    for (let turn = 0; turn < 205; turn++) await restock(ledger, 1);
    const read = vi.spyOn(log, 'read');
    for (let turn = 0; turn < 200; turn++) await ledger.undo();
    expect([ledger.current.state.rations, read.mock.calls.length]).toEqual([5, 0]);
    await ledger.undo();
    expect(ledger.current.state.rations).toBe(4);
    expect(read).toHaveBeenCalled();
  });

  it('are not disturbed by a label', async () => {
    const { ledger, log } = await openTestCampaign({ rations: 0 });
    await restock(ledger, 5);
    await ledger.label({ type: 'CampaignRenamed', name: 'Renamed' });
    await ledger.undo();
    expect([ledger.current.state.rations, log.summary.name]).toEqual([0, 'Renamed']);
  });

  it('give the same faces when the same questions are rolled again', async () => {
    const property = fc.asyncProperty(
      fc.string({ minLength: 1 }),
      fc.constantFrom('daily', 'long', 'core'),
      async (seed, rules) => {
        const { ledger } = await openTestCampaign({ seed });
        await give(ledger, {
          type: 'StartJourney',
          name: 'Out',
          rules,
          legs: [{ ...MOOR, miles: 400 }],
        });
        const rolls = () =>
          ledger.current.recent
            .flatMap(({ events }) => events)
            .filter(({ type }) => type === 'Rolled');
        for (let turn = 0; turn < 4; turn++) await step(ledger);
        const first = rolls();
        for (let turn = 0; turn < 4; turn++) await ledger.undo();
        expect(rolls()).toEqual([]);
        for (let turn = 0; turn < 4; turn++) await step(ledger);
        expect(first.length).toBeGreaterThan(3);
        expect(rolls()).toEqual(first);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 10 });
  });
});

describe('an action', () => {
  it('stores nothing if any of its commands is refused', async () => {
    const { ledger, log } = await openTestCampaign();
    const { length } = log.records;
    const twins = ledger.act((action) => {
      for (const name of ['Eve', ' eve ']) action.give({ type: 'AddCharacter', sheet: { name } });
    });
    await expect(twins).rejects.toMatchObject({ field: 'sheet.name' });
    expect([log.records.length, ledger.current.state.party.length]).toEqual([length, 4]);
  });

  it('is not shown if it was not stored, and play goes on afterwards', async () => {
    const { ledger, log } = await openTestCampaign({ rations: 0 });
    const { append } = log;
    log.append = () => Promise.reject(new Error('The disk is full.'));
    await expect(restock(ledger, 5)).rejects.toThrow('full');
    expect(ledger.current.state.rations).toBe(0);
    log.append = append;
    await restock(ledger, 7);
    expect(ledger.current.state.rations).toBe(7);
  });

  it('answers a question once, however often it is sent', async () => {
    const { ledger } = await openTestCampaign();
    await give(ledger, { type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    const answer = {
      topic: 'dawn',
      pace: 'normal',
      badWeather: false,
      guide: 'c1',
      scout: null,
      cartographer: null,
    };
    const clicks = [1, 2].map(() => give(ledger, { type: 'Choose', key: '1/1/dawn', answer }));
    expect((await Promise.allSettled(clicks)).map(({ status }) => status)).toEqual([
      'fulfilled',
      'rejected',
    ]);
  });
});

describe('a game session', () => {
  it('begins by itself when play resumes after a long gap, whatever was prepared meanwhile', async () => {
    const { ledger, clock } = await openTestCampaign();
    const session = () => ledger.current.state.session.number;
    await give(ledger, { type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    await step(ledger);
    clock.now += 5 * HOUR;
    await step(ledger);
    expect(session()).toBe(1);
    clock.now += 7 * 24 * HOUR;
    await restock(ledger, 1);
    expect(session()).toBe(1);
    await step(ledger);
    expect(session()).toBe(2);
  });
});

it('stores a branch and shows it, or does neither, whichever read fails', async () => {
  const { log, ledger } = await openTestCampaign();
  const { state, head } = ledger.current;
  await restock(ledger, 5);
  const action = beginAction({ state, tip: head.tip, next: log.head.n + 1, at: 1 });
  action.give({ type: 'Correct', why: 'restock', rations: 7 });

  const { read } = log;
  const reading = vi.spyOn(log, 'read').mockRejectedValue(new Error('Unreadable.'));
  await expect(ledger.branch(action)).rejects.toThrow('Unreadable.');
  expect(ledger.current.head).toBe(log.head);
  reading.mockImplementation((from, to) =>
    log.head.n < action.entries[0].n ? read(from, to) : Promise.reject(new Error('Unreadable.')),
  );
  await ledger.branch(action);
  await restock(ledger, 1);
  expect(ledger.current.state.rations).toBe(48);
  expect(ledger.current).toEqual((await reopen(log)).current);
});
