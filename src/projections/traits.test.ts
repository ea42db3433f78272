import { describe, expect, it } from 'vitest';
import { finished } from '../base/work';
import { four, MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { lineage } from '../log/ledger/lineage';
import { DEFAULT_OPTIONS, journalText, writeJournal } from './journal/journal';
import { playersView } from './players/view';

const party = four({
  Ash: { traits: [{ name: 'Natural Explorer', kind: 'neverLost', in: ['forest'] }] },
  Cor: { traits: [{ name: 'Tiny Hut', kind: 'shelter' }] },
});
const legs = [{ ...MOOR, name: 'The wood', miles: 60, country: 'forest' }];

/** What the players get, in their journal and in their window. */
async function seen(until, given, prepare = []) {
  const { log, ledger } = await openTestCampaign({ party });
  await ledger.act((action) => {
    for (const command of prepare) action.give(command);
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs });
    playUntil(action, until, given);
  });
  const entries = await lineage(log, log.head.tip);
  const options = { ...DEFAULT_OPTIONS, audience: 'players' };
  return {
    journal: journalText(finished(writeJournal(log.summary, entries, options))),
    traits: playersView(ledger.current.state, entries).traits.join(' '),
  };
}

it('names an everyday trait once on a leg, and in the players’ window while it works', async () => {
  const { journal, traits } = await seen('2/dusk');
  expect(
    journal.match(/Ash knew the forest too well to go astray \(Natural Explorer\)/g),
  ).toHaveLength(1);
  expect(traits).toBe('Ash knows the forest (Natural Explorer): no roll.');
});

describe('a shelter', () => {
  const found = { '1/camp': [1] };

  it('is told with the encounter that it kept out', async () => {
    const { journal, traits } = await seen('2/dawn', found);
    expect(journal).toContain('(Tiny Hut). It did not break the night’s rest.');
    expect(traits).toContain('Tiny Hut');
  });

  it.each([
    ['has not been met yet', 'encounter/night', {}],
    ['was waved off', '2/dawn', { 'encounter/night': { wavedOff: true } }],
  ])('does not give away an encounter that %s', async (_, until, given) => {
    expect(JSON.stringify(await seen(until, { ...found, ...given }))).not.toContain('Tiny Hut');
  });
});

it('tells what ran out, and what the journey cost', async () => {
  const torches = { type: 'SaveSupply', supply: { name: 'Torches', use: 2 }, amount: 3 };
  const { journal } = await seen(undefined, {}, [torches]);
  expect(journal).toContain('The party ran out of Torches.');
  expect(journal).toContain('The journey had cost 3 Torches.');
});
