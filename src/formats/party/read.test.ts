import { describe, expect, it } from 'vitest';
import { actorOf } from '../testing/actors';
import { xlsxOf } from '../testing/files';
import { readParty } from './read';

const read = (actor) => readParty(JSON.stringify(actor));

describe('a Foundry actor', () => {
  it('gives final bonuses, and hit points from its classes', async () => {
    expect(await read(actorOf())).toMatchObject({
      party: [
        {
          ...{ name: 'Wren', level: 5, maxHp: 41, hp: 20, hitDie: 10, hitDice: 3 },
          ...{ exhaustion: 1, utensils: true, abilities: { scores: { dex: 16 } } },
          bonus: {
            survival: 8,
            perception: 5,
            persuasion: 2,
            stealth: 3,
            con: 2,
            conSave: 5,
            str: -1,
          },
        },
      ],
      warnings: ['Wren: all Hit Dice are taken to be d10.'],
    });
  });

  it('is read from before Foundry 10', async () => {
    const { system } = actorOf({
      tools: undefined,
      traits: { toolProf: { value: ['cook'] } },
      attributes: { hp: { value: '9', max: '17' } },
    });
    const items = [{ type: 'class', data: { levels: 2, hitDice: 'd6', hitDiceUsed: 2 } }];
    expect((await read({ name: 'Wren', data: system, items })).party).toMatchObject([
      { level: 2, hp: 9, maxHp: 17, hitDie: 6, hitDice: 0, utensils: true, bonus: { survival: 6 } },
    ]);
  });

  it('counts flat bonuses and a swapped ability, and names what it cannot count', async () => {
    const skills = { itm: { value: 0, ability: 'dex', bonuses: { check: '+ 1' } } };
    const effects = [{ name: 'Lucky stone', changes: [{ key: 'system.bonuses.abilities.check' }] }];
    const actor = actorOf({ skills, bonuses: { abilities: { save: '1d4' } } }, { effects });
    const { party, warnings } = await read(actor);
    expect(party[0].bonus).toMatchObject({ intimidation: 4, conSave: 5 });
    expect(party[0].abilities).toBeUndefined();
    expect(warnings.slice(1)).toEqual([
      'Wren: the bonus “1d4” is not counted.',
      'Wren: these effects are not counted: Lucky stone.',
    ]);
  });

  it.each([
    [{ name: 'Road', results: [] }, 'not a Foundry dnd5e actor'],
    [actorOf({ abilities: {} }), 'Wren: There is no Constitution score.'],
    [actorOf({ attributes: { exhaustion: 9 } }), 'Wren: Exhaustion is out of range.'],
    [[actorOf(), actorOf()], 'Two characters are called “Wren”.'],
  ])('is refused with the cause: %#', async (actor, message) => {
    await expect(read(actor)).rejects.toThrow(message);
  });
});

describe('a party sheet', () => {
  const ASH = { name: 'Ash', level: 4, hp: 24, maxHp: 31, hitDie: 10, hitDice: 3, utensils: true };
  const BONUS = { survival: 5, stealth: -1, con: 2, conSave: 2, history: 0 };

  it.each([
    'name,level,maxHp,hp,hitDie,hitDice,utensils,survival,stealth,con\nAsh,4,31,24,10,3,true,5,-1,2',
    'Our party\n\nCharacter;Lvl;HP;Hit Dice;Cook’s utensils;SURVIVAL;Dex;Con\nAsh;4;24/31;3d10;Yes;+5;8;14 (+2)\n;;\nTotal;4',
  ])('is read: %#', async (text) => {
    expect(await readParty(text)).toMatchObject({
      party: [{ ...ASH, bonus: BONUS }],
      warnings: [],
    });
  });

  it.each([
    ['Level,HD', '4,4/4', { hitDice: 4 }],
    ['Level,Hit Dice', '4,3 / 4d10', { hitDice: 3, hitDie: 10 }],
    ['Exhaustion', '2/6', { exhaustion: 2 }],
    ['HP (current),HP (max)', '24,31', { hp: 24, maxHp: 31 }],
    ['Con (save),Con', '4,2', { bonus: { conSave: 4, con: 2 } }],
    ['Perception (passive)', '14', { bonus: { perception: 4 } }],
    ['Passive Perception,Perception', '19,4', { bonus: { perception: 4 } }],
    ['Str,Dex', '7,16', { bonus: { str: -2, stealth: 3 } }],
    ['Str,Dex,Con', '+3,16,2', { bonus: { str: 3, stealth: 3, con: 2 } }],
    ['Str score', '6', { bonus: { str: -2 } }],
    ['Str (mod),Dex', '9,16', { bonus: { str: 9, stealth: 3 } }],
  ])('reads “%s” as a character sheet means it: %s', async (headings, cells, character) => {
    expect((await readParty(`Name,${headings}\nAsh,${cells}`)).party).toMatchObject([character]);
  });

  it('does not take the party’s average for a character', async () => {
    expect((await readParty('Name,Level\nAsh,4\nParty average,4')).party).toHaveLength(1);
  });

  it('is read from a workbook, with the columns that it leaves out named', async () => {
    expect(
      await readParty(
        await xlsxOf([
          ['Name', 'HP', 'Survivl'],
          ['Ash', 31, 5],
        ]),
      ),
    ).toMatchObject({
      party: [{ name: 'Ash', level: 1, hp: 31, maxHp: 31, hitDice: 1, exhaustion: 0 }],
      warnings: ['Columns left out: “Survivl”.', 'There is no Level column, so 1 is assumed.'],
    });
  });

  it.each([
    ['Name,Level\nAsh,four', 'Row 2: Level is “four”. Write a whole number.'],
    ['Name,Level\nAsh,4/2', 'Row 2: Level is “4/2”. Write a whole number.'],
    ['Name,Max HP\nAsh,31/31', 'Row 2: Max HP is “31/31”. Write a whole number.'],
    ['Name,Level\nAsh,1\nBree,21', 'Row 3: Level is out of range.'],
    ['Level,HP,Stealth\n3,20,1', 'Row 1: there is no Name heading.'],
    ['Name,Level\n,3', 'Row 2: Enter a name.'],
    ['Name,Utensils\nAsh,maybe', 'Row 2: Utensils: “maybe” is neither yes nor no.'],
    ['Leg,Miles\nFen,5', 'No row has the headings of a party'],
  ])('is refused with the row and the cause: %#', async (text, message) => {
    await expect(readParty(text)).rejects.toThrow(message);
  });
});
