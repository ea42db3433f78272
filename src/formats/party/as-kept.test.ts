import { describe, expect, it } from 'vitest';
import { actorOf } from '../testing/actors';
import { readParty } from './read';

const read = (json) => readParty(JSON.stringify(json));

it('reads names that are links, passive Perception, and says when a level is empty', async () => {
  expect(await readParty('Name,Level,HP,PP\n[[People/Ash Vale|Ash]],,9,13')).toMatchObject({
    party: [{ name: 'Ash', level: 1, bonus: { perception: 3 } }],
    warnings: ['Row 2: Level is empty, so 1 is assumed.'],
  });
});

describe('a Foundry effect', () => {
  const HP = 'system.attributes.hp.bonuses';
  const withFeat = (effect, system = {}, rest = {}) => {
    const actor = actorOf({}, rest);
    const effects = [{ name: 'Gift', transfer: true, ...effect }];
    return read({ ...actor, items: [...actor.items, { type: 'feat', system, effects }] });
  };
  const older = (key, value, mode = 2) => ({ changes: [{ key, value, mode }] });
  const newer = (key, value, type = 'add') => ({ system: { changes: [{ key, value, type }] } });

  it.each([
    [{}, { maxHp: 41 }],
    [older(`${HP}.level`, '1'), { maxHp: 46 }],
    [newer(`${HP}.overall`, '2 * @details.level - 1'), { maxHp: 50 }],
    [older('data.abilities.con.value', '19', 4), { maxHp: 51, bonus: { conSave: 7 } }],
    [newer('system.skills.nat.bonuses.check', '@abilities.wis.mod'), { bonus: { nature: 2 } }],
    [newer('flags.dnd5e.jackOfAllTrades', true, 'override'), { bonus: { history: 1 } }],
    [{ ...older(`${HP}.level`, '1'), disabled: true }, { maxHp: 41 }],
  ])('%j gives %j', async (effect, sheet) => {
    const { party, warnings } = await withFeat(effect);
    expect(party).toMatchObject([sheet]);
    expect(warnings.join()).not.toContain('not counted');
  });

  it('does nothing on an item that is not worn, and counts once when the actor has a copy', async () => {
    const effect = older(`${HP}.level`, '1');
    expect((await withFeat(effect, { equipped: false })).party[0].maxHp).toBe(41);
    expect((await withFeat(effect, { attunement: 'required' })).party[0].maxHp).toBe(41);
    const effects = [{ name: 'Gift', ...effect }];
    expect((await withFeat(effect, {}, { effects })).party[0].maxHp).toBe(46);
  });

  it.each([
    newer('system.skills.ste.roll.mode', 1),
    older('flags.dnd5e.reliableTalent', 'true', 5),
    { ...older(`${HP}.overall`, '5'), duration: { seconds: 3600 } },
  ])('is named if it matters and is not understood: %j', async (effect) => {
    expect((await withFeat(effect)).warnings).toContain(
      'Wren: these effects are not counted: Gift.',
    );
  });
});

describe('a D&D Beyond character', () => {
  const modifier = (type, subType, value = null, rest = {}) => ({ type, subType, value, ...rest });
  const file = (modifiers, rest = {}) => ({
    name: 'Ash',
    baseHitPoints: 20,
    removedHitPoints: 4,
    stats: [10, 14, 12, 10, 13, 8].map((value, index) => ({ id: index + 1, value })),
    classes: [
      { level: 3, isStartingClass: true, definition: { hitDice: 8 } },
      {
        level: 2,
        isStartingClass: false,
        definition: { hitDice: 8 },
        classFeatures: [{ definition: { id: 7 } }],
      },
    ],
    conditions: [{ id: 4, level: 2 }],
    modifiers,
    ...rest,
  });

  it('has its scores, training and hit points worked out, wrapped or bare', async () => {
    const character = file({
      race: [modifier('bonus', 'wisdom-score', 1)],
      class: [
        modifier('expertise', 'stealth'),
        modifier('half-proficiency', 'ability-checks'),
        modifier('bonus', 'hit-points-per-level', 1, { componentId: 7 }),
        modifier('proficiency', 'constitution-saving-throws', null, {
          componentId: 7,
          availableToMulticlass: false,
        }),
      ],
    });
    const party = [
      {
        level: 5,
        maxHp: 27,
        hp: 23,
        exhaustion: 2,
        bonus: { stealth: 8, survival: 3, conSave: 1 },
      },
    ];
    expect(await read(character)).toMatchObject({ party, warnings: [] });
    expect(await read({ data: character })).toMatchObject({ party });
  });

  it('counts only the items that are in use, and names what it cannot count', async () => {
    const item = [
      modifier('set', 'constitution-score', 19, { componentId: 1 }),
      modifier('bonus', 'saving-throws', 1, { componentId: 2 }),
      modifier('advantage', 'stealth', null, { componentId: 1 }),
    ];
    const inventory = [1, 2].map((id) => ({
      equipped: true,
      isAttuned: id === 1,
      definition: { id, canEquip: true, canAttune: true },
    }));
    expect(await read(file({ item }, { inventory }))).toMatchObject({
      party: [{ maxHp: 40, bonus: { conSave: 4 } }],
      warnings: ['Ash: “advantage stealth” is not counted.'],
    });
  });
});
