import { expect, it } from 'vitest';
import { attempt } from '../../../src/base/refusal';
import { MOOR, openTestCampaign, playUntil } from '../../../src/campaign/testing/table';
import { openContest } from '../../../src/contest/contest';
import { previewOf } from '../../../src/contest/preview';
import { blankDraft, claimedBy, claimWords } from './draft';

const ADVANTAGE = { kind: 'advantage', name: 'Lucky' };

async function contestOf(dice) {
  const { log, ledger } = await openTestCampaign();
  await ledger.act((action) => {
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, 'guide/1');
    action.give({ type: 'Roll', key: '1/1/guide/1', ...dice });
  });
  const contest = await openContest(log, log.head.tip);
  return {
    contest,
    claim: (draft) => claimedBy(contest, { ...blankDraft(contest.roll), ...draft }),
  };
}

it.each([[{}], [{ faces: [7] }], [{ total: 7 }]])('claims nothing at first of %j', async (dice) => {
  expect((await contestOf(dice)).claim({}).differs).toBe(false);
});

it.each([
  [{ faces: '15' }, 15, 'Rolled 15'],
  [{ faces: '=12', bonus: 3 }, 12, 'A bonus of +3 and a total of 12'],
  [{ bonus: 3 }, 10, 'A bonus of +3'],
  [{ dc: 5 }, 7, 'DC 5'],
  [{ changes: [ADVANTAGE], faces: '7 18' }, 18, 'Advantage (Lucky)'],
])('reads %j', async (draft, total, words) => {
  const { contest, claim } = await contestOf({ faces: [7] });
  const { roll, revision, differs } = claim(draft);
  expect([roll.total, roll.outcome, differs]).toEqual([total, 'passed', true]);
  expect(claimWords(contest.roll, roll)).toBe(words);
  expect(previewOf(contest, revision).claimed).toEqual(roll);
});

it('keeps a real face when advantage is added, and has the app roll the other', async () => {
  const { roll } = (await contestOf({ faces: [7] })).claim({ changes: [ADVANTAGE] });
  expect(roll).toMatchObject({ faces: [7, expect.any(Number)], real: 1 });
});

it('adds a bonus to a called total once', async () => {
  expect((await contestOf({ total: 7 })).claim({ bonus: 2 }).roll.total).toBe(9);
});

it.each([
  [{ faces: '21' }, 'faces'],
  [{ faces: '4 5' }, 'faces'],
  [{ faces: 'x' }, 'faces'],
  [{ bonus: NaN }, 'bonus'],
  [{ dc: 100 }, 'dc'],
])('refuses %j beside its field', async (draft, field) => {
  const { claim } = await contestOf({});
  expect(attempt(() => claim(draft)).field).toBe(field);
});
