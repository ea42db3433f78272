import { expect, it } from 'vitest';
import { four, setOut } from '../../campaign/testing/table';
import { readParty } from './read';

const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 16, cha: 10 };
const { party } = setOut('daily', {
  party: four({
    Ash: { hitDie: 10, utensils: true, bonus: { survival: 7, stealth: 2 } },
    Bree: { abilities: { scores, proficiencies: { survival: 1 } } },
  }),
}).state;

it('keeps all that a sheet with only some columns leaves out', async () => {
  const read = await readParty('Name,Stealth\nAsh,5', party);
  expect(read.party[0]).toMatchObject({ level: 4, maxHp: 30, hitDie: 10, utensils: true });
  expect(read.party[0].bonus).toMatchObject({ survival: 7, stealth: 5 });
  expect(read.warnings).toEqual([]);
});

it('takes neither wounds for a maximum nor a bare modifier for a known skill', async () => {
  const [ash] = (await readParty('Name,HP,WIS\nAsh,12,+3', party)).party;
  expect(ash).toMatchObject({ maxHp: 30, bonus: { survival: 7, perception: 3 } });
});

it('keeps ability scores, whose bonuses follow a new level', async () => {
  const [bree, eve] = (await readParty('Name,Level\nBree,5\nEve,5', party)).party;
  expect(bree).toMatchObject({ abilities: { scores }, bonus: { survival: 6 } });
  expect(eve).toMatchObject({ maxHp: 10, bonus: { survival: 0 } });
});
