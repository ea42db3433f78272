import { expect, it, vi } from 'vitest';
import { openTestCampaign } from '../../../src/campaign/testing/table';
import { allSaved, isSavingPassage, savePassage } from './saving';

const words = { passage: { of: 'date', day: 0 }, audience: 'players', how: 'add', text: 'Dust.' };

async function opened() {
  const { log, ledger } = await openTestCampaign();
  return {
    log,
    get head() {
      return ledger.current.head;
    },
    get state() {
      return ledger.current.state;
    },
    give: (...commands) => ledger.act((action) => commands.forEach((it) => action.give(it))),
    undo: ledger.undo,
  };
}

it('waits for a passage that the ledger has yet to hear of', async () => {
  const campaign = await opened();
  void savePassage(campaign, words);
  expect(isSavingPassage()).toBe(true);
  await allSaved(campaign);
  expect(campaign.state.rewrites).toMatchObject([{ text: 'Dust.' }]);
  expect(isSavingPassage()).toBe(false);
});

it('waits for an undo, and logs nothing itself', async () => {
  const campaign = await opened();
  await savePassage(campaign, words);
  const { n } = campaign.head;
  void campaign.undo();
  await allSaved(campaign);
  expect(campaign.state.rewrites ?? []).toEqual([]);
  expect(campaign.head.n).toBe(n + 1);
});

it('saves at the second try if the campaign could not be read at the first', async () => {
  const campaign = await opened();
  vi.spyOn(campaign.log, 'read').mockRejectedValueOnce(new Error('Unreadable.'));
  await expect(savePassage(campaign, words)).rejects.toThrow('Unreadable.');
  expect(isSavingPassage()).toBe(false);
  await savePassage(campaign, words);
  expect(campaign.state.rewrites).toMatchObject([{ text: 'Dust.' }]);
});
