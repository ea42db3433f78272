import { z } from 'zod';
import { dcField, nameField, textField, wholeField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { command, dayField, keyField } from '../../base/message';
import { calendarDateSchema, calendarSchema } from '../../model/calendar/calendar';
import { changesSchema } from '../../model/dice/change';
import { rollCommand } from '../../model/dice/roll';
import { exploreCommands, gridCommands } from '../../model/hex/messages';
import { mapSchema } from '../../model/map/map';
import { byField } from '../../model/party/character';
import { partyCommands } from '../../model/party/commands';
import { lineupSchema } from '../../model/party/lineup';
import { prepCommands } from '../../model/prep/messages';
import { legsSchema } from '../../model/route/leg';
import { routeSchema } from '../../model/route/route';
import { rulebookCommands } from '../../model/rulebook/messages';
import { settingsSchema } from '../../model/rulebook/settings';
import { seatCommands } from '../../model/seats/messages';
import { tableSchema } from '../../model/tables/table';
import { climateSchema, weatherSchema } from '../../model/weather/weather';
import { worldCommands } from '../../model/world/messages';
import { verdictShape } from './core-events';

const noteText = textField.trim().min(1, 'Write something first.');
/** Whether a note's `[[names]]` are mentions. Without it, the note is plain text. */
const markdown = z.boolean().optional();
const reason = textField.optional();

/** The commands that every rule set shares, but for `Choose`, whose answers are the rule sets' own. */
export const coreCommands = [
  ...rulebookCommands,
  ...partyCommands,
  ...worldCommands,
  ...prepCommands,
  ...seatCommands,
  ...gridCommands,
  ...exploreCommands,

  /** `today` is the date, in the new calendar, of the campaign's day `on`, which defaults to today. */
  command('SetCalendar', {
    calendar: calendarSchema,
    today: calendarDateSchema,
    on: dayField.optional(),
  }),
  command('ChangeSettings', { settings: settingsSchema }),
  /** With a climate, the app rolls each day's weather. */
  command('SetClimate', { climate: climateSchema.nullable() }),
  command('SetWeather', { weather: weatherSchema.nullable() }),
  command('SaveRoute', { route: routeSchema, replaces: nameField.optional() }),
  command('RemoveRoute', { name: nameField }),
  command('SaveTable', { table: tableSchema, replaces: nameField.optional() }),
  command('RemoveTable', { name: nameField }),
  command('SaveMap', { map: mapSchema }),
  command('RemoveMap', { hash: z.string() }),
  /** With `next`, the roles wait until the journey under way is over. */
  command('SetLineup', { lineup: lineupSchema, next: z.boolean().optional() }),
  command('PassDays', { until: dayField }),
  command('RestSafely', { nights: wholeField(1, LIMITS.journeyDays).default(1) }),

  command('StartSession', { title: nameField.optional() }),
  command('EndSession', {}),
  /** Without a title, it removes the one that there is. */
  command('TitleSession', { number: z.int(), title: nameField.optional() }),
  /** A note is the DM's own unless `secret` is false. `day` defaults to today. */
  command('WriteNote', {
    text: noteText,
    markdown,
    session: z.int().optional(),
    secret: z.boolean().default(true),
    day: dayField.optional(),
    about: keyField.optional(),
    adrift: z.boolean().optional(),
    by: byField,
  }),
  command('ReviseNote', { note: z.int(), text: noteText, markdown, secret: z.boolean() }),
  command('StrikeNote', { note: z.int() }),
  command('SettleContest', verdictShape),

  command('StartJourney', {
    name: nameField,
    rules: z.string(),
    legs: legsSchema,
    /** A replay keeps a later journey's number, and its date if that is still free. */
    keep: z.object({ number: z.int(), date: dayField }).optional(),
  }),
  /** The whole route, with the legs already travelled as they were. */
  command('ChangeLegs', { legs: legsSchema }),
  command('SetRoleDc', { role: nameField, dc: dcField.nullable() }),
  command('HaltJourney', { reason }),
  command('ResumeJourney', {}),
  command('AbandonJourney', { reason }),

  rollCommand,
  /** Sets the whole list of named changes to an open roll. */
  command('ChangeRoll', { key: keyField, changes: changesSchema }),
  /** Throws fresh dice for a roll, which `Roll` can then take by their `attempt`. */
  command('Reroll', {
    key: keyField,
    sides: wholeField(2, LIMITS.dieSides),
    count: wholeField(1, LIMITS.dicePerRoll),
  }),
  /** Draws again for the open encounter, or picks a `row`, from its own table or another. */
  command('DrawEncounter', {
    key: keyField,
    table: nameField.optional(),
    row: z.int().nonnegative().optional(),
  }),
] as const;

export type CoreCommand = z.infer<(typeof coreCommands)[number]>;
export type CoreCommandInput = z.input<(typeof coreCommands)[number]>;
