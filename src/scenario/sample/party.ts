import type { z } from 'zod';
import { sheetSchema } from '../../model/party/sheet';
import { presetTraits, TRAIT_PRESETS } from '../../model/party/trait-presets';

type Sheet = z.input<typeof sheetSchema>;

const RANGER = sheetSchema.parse({
  name: 'Maren',
  level: 4,
  maxHp: 36,
  hitDie: 10,
  bonus: {
    survival: 7,
    nature: 3,
    perception: 5,
    stealth: 3,
    animalHandling: 3,
    con: 2,
    conSave: 2,
    str: 1,
  },
});

const EXPLORER = TRAIT_PRESETS.filter(({ name }) => name === 'Natural Explorer');

export const PARTY: Sheet[] = [
  { ...RANGER, traits: EXPLORER.flatMap((preset) => presetTraits(preset, RANGER, ['forest'])) },
  {
    name: 'Tobbin',
    level: 4,
    maxHp: 27,
    hitDie: 8,
    bonus: { stealth: 8, perception: 4, persuasion: 4, survival: 1, con: 1, conSave: 1, str: -1 },
  },
  {
    name: 'Isaude',
    level: 4,
    maxHp: 22,
    hitDie: 6,
    bonus: { history: 6, nature: 6, perception: 1, survival: 1, con: 1, conSave: 1, str: -1 },
  },
  {
    name: 'Hask',
    level: 4,
    maxHp: 45,
    hitDie: 12,
    utensils: true,
    bonus: {
      intimidation: 3,
      animalHandling: 3,
      survival: 2,
      perception: 1,
      con: 3,
      conSave: 5,
      str: 4,
    },
  },
];
