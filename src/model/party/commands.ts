import { z } from 'zod';
import { nameField, textField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { command, keyField } from '../../base/message';
import { groupField, idField, presenceSchema } from './character';
import { correctionSchema } from './events';
import { DEADLY_EXHAUSTION } from './exhaustion';
import { sheetSchema } from './sheet';
import { amountField, followersSchema, poolField, supplySchema } from './stores';

const difference = wholeField(-9999, 9999).optional();

/** The state in which a character joins. What is left out is as after a good rest. */
export const conditionShape = {
  hp: wholeField(0, 9999).optional(),
  hitDice: wholeField(0, 20).optional(),
  exhaustion: wholeField(0, DEADLY_EXHAUSTION).optional(),
};

export const partyCommands = [
  command('AddCharacter', { sheet: sheetSchema, ...conditionShape }),
  command('ReviseCharacter', { who: idField, sheet: sheetSchema }),
  command('SetPresence', { who: idField, presence: presenceSchema }),
  command('RemoveCharacter', { who: idField }),
  /** Whose rolls wait for real dice from now on, and whose the app makes. */
  command('SetDice', { real: groupField, app: groupField }),
  command('OrderParty', { order: z.array(idField) }),
  command('SetAnimals', { animals: z.boolean() }),
  /** Switches every trait of that name. `forToday` lets it come back on tomorrow. */
  command('SwitchTrait', {
    who: idField,
    name: nameField,
    on: z.boolean(),
    forToday: z.boolean().optional(),
  }),
  /** The whole list, in the order in which they are served. */
  command('SetFollowers', { followers: followersSchema }),
  command('SetWaterCapacity', { gallons: wholeField(0, LIMITS.rations) }),
  /** Without an `id` it is a new supply. `amount` is added to what there is. */
  command('SaveSupply', {
    id: poolField.optional(),
    supply: supplySchema,
    amount: amountField().optional(),
  }),
  command('RemoveSupply', { id: poolField }),
  /** The after-fight grid, a restock or a contest's correction: differences, clamped when applied. */
  command('Correct', {
    why: correctionSchema,
    reason: textField.optional(),
    /** The key of the roll or encounter that it belongs to. Without one it belongs to the day. */
    tie: keyField.optional(),
    rations: wholeField(-LIMITS.rations, LIMITS.rations).optional(),
    /** The same for the water and the DM's own supplies, and what is paid for it all. */
    pools: z.record(poolField, amountField(-LIMITS.rations)).optional(),
    price: amountField().optional(),
    party: z
      .array(
        z.object({
          who: idField,
          hp: difference,
          hitDice: difference,
          exhaustion: difference,
          fortitudeDc: difference,
          dead: z.boolean().optional(),
        }),
      )
      .default([]),
  }),
] as const;

export type PartyCommand = z.infer<(typeof partyCommands)[number]>;
