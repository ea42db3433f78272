import { expect, it, vi } from 'vitest';
import { luck, playRandomly } from '../../campaign/testing/random-play';
import { openTestCampaign } from '../../campaign/testing/table';
import { stateAt } from './lineage';
import { memoryLog } from './log';

it('folds the same state from snapshots as with every cache deleted, and reads far less', async () => {
  const lucky = luck('snapshots');
  const { ledger, log } = await openTestCampaign({ rations: 5000 });
  const tips = [];
  while (log.head.n < 3000) {
    await ledger.act((action) => {
      const party = action.state.party.map(({ id }) => ({ who: id, dead: false, exhaustion: -6 }));
      action.give({ type: 'Correct', why: 'ruling', party });
      for (let turn = 0; turn < 40; turn++) playRandomly(lucky, action, { asides: 0 });
    });
    if (lucky.chance(15)) await ledger.undo();
    if (lucky.chance(15)) tips.push(log.head.tip);
  }
  expect(tips.length).toBeGreaterThan(3);
  for (const tip of tips)
    expect(await stateAt(log, tip)).toEqual(await stateAt(memoryLog(log.records), tip));

  const read = vi.spyOn(log, 'read');
  await stateAt(log, log.head.tip);
  expect(Math.min(...read.mock.calls.map(([from]) => from))).toBeGreaterThan(1000);
});
