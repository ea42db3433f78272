import { z } from 'zod';
import { sameJson } from '../../../src/base/copy';
import { checked, wholeField } from '../../../src/base/fields';
import type { Action } from '../../../src/campaign/action';
import { settingsOf } from '../../../src/engine/state/state';
import { characterOf, type Character } from '../../../src/model/party/character';
import { DEADLY_EXHAUSTION, hpMaximum } from '../../../src/model/party/exhaustion';
import {
  ABILITIES,
  sheetSchema,
  type Abilities,
  type Ability,
  type Sheet,
} from '../../../src/model/party/sheet';

/** A character as typed so far. An empty number takes the value that its field shows greyed. */
export interface SheetDraft extends Omit<Sheet, 'level' | 'maxHp' | 'abilities'> {
  level?: number;
  maxHp?: number;
  by: 'bonuses' | 'scores';
  scores: Partial<Record<Ability, number>>;
  proficiencies: Abilities['proficiencies'];
  hp?: number;
  hitDice?: number;
  exhaustion?: number;
}

export const AVERAGE_SCORE = 10;

/** The next character is likely of the same level as the last, and entered in the same way. */
export function blankDraft(last?: SheetDraft): SheetDraft {
  const { level, dice = 'app', by = 'bonuses' } = last ?? {};
  const plain = { hitDie: 8, utensils: false, hireling: false } as const;
  return { ...plain, name: '', level, dice, by, bonus: {}, scores: {}, proficiencies: {} };
}

export function draftOf(who: Character): SheetDraft {
  const { abilities, bonus, ...sheet } = sheetSchema.parse(who);
  return {
    ...sheet,
    bonus,
    by: abilities ? 'scores' : 'bonuses',
    scores: abilities?.scores ?? {},
    proficiencies: abilities?.proficiencies ?? {},
    hp: who.hp,
    hitDice: who.hitDice,
    exhaustion: who.exhaustion,
  };
}

export function abilitiesOf({ scores, proficiencies }: SheetDraft): Abilities {
  const all = ABILITIES.map((ability) => [ability, scores[ability] ?? AVERAGE_SCORE]);
  return { scores: Object.fromEntries(all), proficiencies };
}

function sheetOf(draft: SheetDraft): Sheet {
  const typed = Object.entries(draft.bonus).filter(([, bonus]) => bonus !== undefined);
  const skills =
    draft.by === 'scores'
      ? { bonus: {}, abilities: abilitiesOf(draft) }
      : { bonus: Object.fromEntries(typed) };
  return checked(sheetSchema, { ...draft, ...skills });
}

export function add(action: Action, draft: SheetDraft): void {
  const { hp, hitDice, exhaustion } = draft;
  action.give({ type: 'AddCharacter', sheet: sheetOf(draft), hp, hitDice, exhaustion });
}

/** Hit points and Hit Dice that were left as they stood follow the sheet, as on a new level. */
export function revise(action: Action, before: Character, draft: SheetDraft): void {
  const sheet = sheetOf(draft);
  const { id: who } = before;
  const { dice } = sheet;
  if (!sameJson(sheet, sheetOf({ ...draftOf(before), dice }))) {
    action.give({ type: 'ReviseCharacter', who, sheet });
  } else if (dice !== before.dice)
    action.give({ type: 'SetDice', real: [], app: [], [dice]: [who] });
  const now = characterOf(action.state.party, who);
  const wanted = (field: 'hp' | 'hitDice' | 'exhaustion', most: number): number => {
    if (draft[field] === before[field]) return now[field];
    const value = draft[field] ?? (field === 'exhaustion' ? 0 : most);
    checked(z.object({ [field]: wholeField(0, most) }), { [field]: value });
    return value;
  };
  const exhaustion = wanted('exhaustion', DEADLY_EXHAUSTION);
  const mostHp = hpMaximum({ ...sheet, exhaustion }, settingsOf(action.state).edition);
  // Exhaustion can cut hit points by itself, so their difference is taken after it.
  const targets = { exhaustion, hp: wanted('hp', mostHp), hitDice: wanted('hitDice', sheet.level) };
  for (const field of ['exhaustion', 'hp', 'hitDice'] as const) {
    const by = targets[field] - characterOf(action.state.party, who)[field];
    if (by === 0 || draft[field] === before[field]) continue;
    action.give({ type: 'Correct', why: 'ruling', party: [{ who, [field]: by }] });
  }
}
