import { expect, it } from 'vitest';
import { legSchema } from '../model/route/leg';
import { readParty } from './party/read';
import { readRoute } from './route/read';
import { writePlan } from './route/workbook';

it('offers the presets that a Features column names, with the countries beside them', async () => {
  const sheet = `Name,Level,Wis,Performance,Features
Wren,5,+3,+1,"Goodberry, natural explorer (Forest, hills), Water Walk"
Ilse,5,+1,+4,Trance; Leomund's Tiny Hut; Create Food and Water`;
  const { party, offers } = await readParty(sheet);
  expect(party[1].bonus).toMatchObject({ wis: 1, performance: 4, insight: 1 });
  expect(offers).toEqual([
    { character: 'Wren', preset: 'Natural Explorer', countries: ['forest', 'hill'] },
    { character: 'Wren', preset: 'Goodberry' },
    ...['Trance', 'Tiny Hut', 'Create Food and Water'].map((preset) => ({
      character: 'Ilse',
      preset,
    })),
  ]);
});

it('offers an actor’s spells and features, but not gear or what the character has already', async () => {
  const items = [
    { type: 'spell', name: 'Guidance' },
    { type: 'feat', name: 'Trance' },
    { type: 'consumable', name: 'Goodberry' },
  ];
  const system = {
    abilities: { con: { value: 10 } },
    skills: { slt: { value: 1 } },
    attributes: { hp: { max: 9 } },
  };
  const known = [{ name: 'Ilse', traits: [{ name: 'Trance', kind: 'shortSleep' }] }];
  const { party, offers } = await readParty(JSON.stringify({ name: 'Ilse', system, items }), known);
  expect([party[0].bonus.sleightOfHand, offers]).toEqual([
    2,
    [{ character: 'Ilse', preset: 'Guidance' }],
  ]);
});

it('offers a D&D Beyond character’s spells, and the class features of levels reached', async () => {
  const named = (name, requiredLevel) => ({ definition: { name, requiredLevel } });
  const classFeatures = [named('Natural Explorer', 1), named('Reliable Talent', 11)];
  const file = {
    name: 'Wren',
    baseHitPoints: 20,
    stats: [1, 2, 3, 4, 5, 6].map((id) => ({ id, value: 10 })),
    classes: [{ level: 3, definition: { hitDice: 10 }, classFeatures }],
    race: { racialTraits: [named('Trance')] },
    classSpells: [{ spells: [named('Goodberry')] }],
  };
  const { offers } = await readParty(JSON.stringify(file));
  expect(offers.map(({ preset }) => preset)).toEqual(['Natural Explorer', 'Trance', 'Goodberry']);
});

it('reads back the country, water and heat of a plan that it wrote', async () => {
  const legs = [
    { name: 'Wood', miles: 30, dc: 10, way: 'foot', country: 'forest', water: true },
    { name: 'Sands', miles: 30, dc: 15, way: 'foot', country: 'desert', hot: true },
  ].map((leg) => legSchema.parse(leg));
  const file = new Uint8Array(await (await writePlan('Out', legs)).arrayBuffer());
  expect((await readRoute(file)).legs).toEqual(legs);
});

it('only warns of a Country or Water column that means something else', async () => {
  const { legs, warnings } = await readRoute(
    'Leg,Miles,Country,Water\nA,10,Marshes,Y\nB,10,Veld,3 wells',
  );
  expect(legs.map(({ country, water }) => [country, water])).toEqual([
    ['swamp', true],
    [undefined, undefined],
  ]);
  expect(warnings.filter((warning) => warning.startsWith('Row 3'))).toHaveLength(2);
});
