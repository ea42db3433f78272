import { z } from 'zod';
import { nameField } from '../../base/fields';
import { among, command, event, keyField } from '../../base/message';
import { idField } from '../party/character';
import { byField } from '../party/character';
import { heldSchema } from './house-role';
import { rulebookSchema } from './rulebook';
import { settingsSchema } from './settings';

const saved = { rulebook: rulebookSchema, replaces: nameField.optional() };
/** Without a rulebook, or its name, these are the plain rules. */
const chosen = { rules: z.string(), name: nameField.optional() };
const inForce = { rulebook: rulebookSchema.optional() };

export const rulebookCommands = [
  command('SaveRulebook', saved),
  command('RemoveRulebook', { name: nameField }),
  /** For every journey under these rules that has yet to begin. */
  command('ChooseRulebook', chosen),
  /** For the journey under way, from the next dawn. */
  command('ChangeRulebook', inForce),
  command('HoldRoles', { held: heldSchema, by: byField }),
] as const;

export const rulebookEvents = [
  event('RulebookSaved', saved),
  event('RulebookRemoved', { name: nameField }),
  event('RulebookChosen', chosen),
  event('RulebookAnnounced', inForce),
  event('RulebookAdopted', { ...inForce, settings: settingsSchema }),
  /** `names` has the name of each role in `held`. Other roles keep their holders. */
  event('RolesHeld', { held: heldSchema, names: z.record(z.string(), nameField) }),
  /** What came of a roll for one of the DM's own roles. Its effects follow. */
  event('HouseRolePlayed', {
    key: keyField,
    role: nameField,
    who: idField,
    say: z.string().optional(),
    encounters: z.int(),
  }),
  /** Where every Fortitude DC starts, and what a long rest takes off it, on the road or off it. */
  event('FortitudeRuled', { base: z.int(), fall: z.int() }),
] as const;

export type RulebookCommand = z.infer<(typeof rulebookCommands)[number]>;
export type RulebookEvent = z.infer<(typeof rulebookEvents)[number]>;

export const isRulebookCommand = among<RulebookCommand>(rulebookCommands);
export const isRulebookEvent = among<RulebookEvent>(rulebookEvents);
