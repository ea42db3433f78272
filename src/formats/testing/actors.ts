const score = (value: number, proficient = 0) => ({ value, proficient });

/** A level 5 ranger and rogue, as Foundry 12 exports one. */
export function actorOf(system: object = {}, rest: object = {}) {
  const hitPoints = (value: object) => [{ type: 'HitPoints', value }];
  return {
    name: 'Wren',
    type: 'character',
    system: {
      abilities: {
        str: score(8),
        dex: score(16),
        con: score(14, 1),
        int: score(10),
        wis: score(15),
        cha: score(12),
      },
      skills: { sur: { value: 2, ability: 'wis' }, prc: { value: 1 }, per: { value: 0.5 } },
      tools: { cook: { value: 1 } },
      attributes: { hp: { value: 20, max: null }, exhaustion: 1 },
      ...system,
    },
    items: [
      {
        type: 'class',
        system: {
          levels: 2,
          hd: { denomination: 'd8', spent: 1 },
          advancement: hitPoints({ 1: 'avg', 2: 3 }),
        },
      },
      {
        type: 'class',
        system: {
          levels: 3,
          hitDice: 'd10',
          hitDiceUsed: 1,
          advancement: hitPoints({ 1: 'max', 2: 'avg', 3: 7 }),
        },
      },
    ],
    ...rest,
  };
}
