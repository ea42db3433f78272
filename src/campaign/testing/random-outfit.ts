import { presetTraits, TRAIT_PRESETS } from '../../model/party/trait-presets';

const LANDS = ['forest', 'desert'];

/** Commands that give a party traits, followers, water and supplies. */
export function randomOutfit({ roll, chance, pick, some }, { party, settings }) {
  const sheets = party.map((who) => {
    const presets = [pick(TRAIT_PRESETS), ...some(TRAIT_PRESETS, 12)];
    const traits = [...new Set(presets)].flatMap((each) => presetTraits(each, who, [pick(LANDS)]));
    return { type: 'ReviseCharacter', who: who.id, sheet: { ...who, traits } };
  });
  return [
    ...sheets,
    { type: 'ChangeSettings', settings: { ...settings, water: chance(80) } },
    { type: 'SetWaterCapacity', gallons: roll(40) },
    {
      type: 'SetFollowers',
      followers: [{ name: 'Mule', food: roll(3), water: roll(4), animal: true }],
    },
    {
      type: 'SaveSupply',
      supply: { name: 'Gold', money: true, use: 0.2, per: 'head' },
      amount: roll(9),
    },
    { type: 'Correct', why: 'restock', pools: { water: roll(30) } },
  ];
}

export function randomGround({ chance, pick }) {
  return { country: pick(LANDS), water: chance(30), hot: chance(30) };
}

/** Something that the DM does with an outfit. It may be refused. */
export function randomStoresAside({ roll, chance, pick }, { party }) {
  const { id: who, traits = [{ name: 'None' }] } = pick(party);
  return pick([
    { type: 'SwitchTrait', who, name: pick(traits).name, on: chance(50), forToday: chance(50) },
    { type: 'Correct', why: 'restock', pools: { water: roll(12), s1: roll(5) }, price: roll(3) },
    {
      type: 'SetFollowers',
      followers: chance(50) ? [] : [{ name: 'Porter', food: 1, water: 1, wage: 0.2 }],
    },
    { type: 'SetWaterCapacity', gallons: roll(40) },
    { type: 'SaveSupply', supply: { name: 'Torches', use: 2 }, amount: roll(9) },
    { type: 'RemoveSupply', id: 's2' },
  ]);
}
