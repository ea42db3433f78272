import { z } from 'zod';
import { dcField, nameField, textField, wholeField } from '../../../base/fields';
import { answer, command, event } from '../../../base/message';
import { groupField, idField } from '../../../model/party/character';

const dawn = {
  /** `halt` stays where it is for the day: no stretches and no save for the march. */
  pace: z.enum(['normal', 'rush', 'halt']),
  badWeather: z.boolean(),
  guide: idField.nullable(),
  scout: idField.nullable(),
  cartographer: idField.nullable(),
  /** Who rolls for the Travellers. Otherwise it is the first of them in party order. */
  leadTraveller: idField.optional(),
};

const dusk = {
  plan: z.enum(['camp', 'press-on']),
  encampers: groupField,
  foragers: groupField,
  cook: idField.nullable(),
  watch: z.array(groupField).length(4, 'A night has four shifts.'),
  fasting: groupField,
  /** Who eats and drinks first when there is too little. The others follow in party order. */
  eatFirst: groupField.optional(),
  /** The DM rules that everybody is fed without rations, by Goodberry or a kind farmer. */
  fed: z.boolean().optional(),
  reason: textField.optional(),
};

const rest = z.enum(['sleep', 'restart', 'stay-up', 'march']);
const spend = z.record(idField, wholeField(0, 20));
const obstacle = {
  ability: z.enum(['str', 'con']),
  what: nameField.optional(),
  dc: dcField.optional(),
};

export const answers = [
  /** A `hot` day doubles everybody's thirst. */
  answer('dawn', { ...dawn, hot: z.boolean().optional() }),
  answer('ambush', { ambush: z.boolean() }),
  answer('dusk', dusk),
  /** `sleep` is an unbroken rest. The others say what the party does about a broken one. */
  answer('night', { rest }),
  answer('hit-dice', { spend }),
] as const;

export const commands = [command('CallObstacle', obstacle)] as const;

export const events = [
  event('DawnBroke', {}),
  event('DayPlanned', dawn),
  event('StretchBegan', { stretch: z.int(), leg: z.int(), miles: z.number(), extra: z.boolean() }),
  event('MappingTried', { leg: z.int() }),
  /** `walked` and `offCourse` are the journey's totals afterwards. */
  event('StretchWalked', {
    way: z.enum(['onward', 'stalled', 'astray']),
    miles: z.number(),
    walked: z.number(),
    offCourse: z.number(),
    /** How many of the miles only led back towards the route. */
    back: z.number().optional(),
  }),
  /** By a role of the DM's own: onward above 0, and off course below. */
  event('MilesShifted', { by: z.number(), walked: z.number(), offCourse: z.number() }),
  event('AmbushOffered', { taken: z.boolean() }),
  event('AnimalsStartled', {}),
  event('AnimalsSettled', { bolted: z.boolean() }),
  event('ObstacleMet', obstacle),
  event('ObstacleFaced', { passed: z.boolean() }),
  event('DuskPlanned', dusk),
  event('CampMade', { camp: z.enum(['hidden', 'found', 'exposed']) }),
  event('Foraged', { rations: z.int(), unsafe: z.boolean() }),
  event('UnsafeFoodSpotted', {}),
  event('MealServed', {
    meal: z.enum(['plain', 'poor', 'good', 'gourmet', 'ruined', 'provided']),
    ate: groupField,
    hungry: groupField,
  }),
  event('WatchKept', { alert: z.array(z.boolean()) }),
  event('CampDisturbed', {}),
  event('NightSpent', { rest, rested: groupField }),
  event('HitDiceChosen', { spend }),
  event('LongRestFinished', { who: groupField }),
] as const;

type AnyAnswer = z.infer<(typeof answers)[number]>;
export type DailyAnswer<Topic> = Extract<AnyAnswer, { topic: Topic }>;
export type DailyCommand = z.infer<(typeof commands)[number]>;
export type DailyEvent = z.infer<(typeof events)[number]>;
export type Dawn = Omit<DailyAnswer<'dawn'>, 'topic'>;
export type Dusk = Omit<DailyAnswer<'dusk'>, 'topic'>;
