import { expect, it } from 'vitest';
import { ASH, BREE, COR, DUN, four, MOOR, openTestCampaign } from '../campaign/testing/table';
import { beginsACampaign, campaignFileText } from '../log/format/file';
import { inspectCampaign } from './inspect-campaign';

it('tells where a campaign stands, with everybody who was ever added', async () => {
  const party = four({ Bree: { hp: 7, hitDice: 1, exhaustion: 2 } });
  const { log, ledger } = await openTestCampaign({ party, rations: 16 });
  const give = (command) => ledger.act((action) => action.give(command));
  const report = () => inspectCampaign(campaignFileText(log.records));
  expect((await report()).question).toBeNull();

  await give({ type: 'OrderParty', order: [DUN, COR, BREE, ASH] });
  await give({ type: 'SetPresence', who: COR, presence: 'left' });
  await give({ type: 'PassDays', until: 5 });
  await give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
  await give({ type: 'Correct', why: 'restock', rations: 99 });
  await ledger.undo();
  const well = { hp: 30, hitDice: 4, exhaustion: 0 };
  expect(await report()).toEqual({
    kind: 'campaign',
    today: 5,
    rations: 16,
    question: '1/1/dawn',
    party: [
      { name: 'Ash', ...well },
      { name: 'Bree', hp: 7, hitDice: 1, exhaustion: 2 },
      { name: 'Cor', ...well },
      { name: 'Dun', ...well },
    ],
  });
});

it.each([
  ['\uFEFF\r\n{"format": 1, "kind": "campaign"', true],
  ['{"name":"Calendar","notes":[{"kind":"campaign"}]}', false],
  ['kind,campaign', false],
])('knows whether %j begins a campaign', (start, expected) => {
  expect(beginsACampaign(start)).toBe(expected);
});
