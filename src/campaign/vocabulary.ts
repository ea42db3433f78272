import { z } from 'zod';
import { command, keyField } from '../base/message';
import { cueAnswers, type Cue } from '../engine/prep/cues';
import {
  coreCommands,
  type CoreCommand,
  type CoreCommandInput,
} from '../engine/state/core-commands';
import { coreEvents, type CoreEvent } from '../engine/state/core-events';
import { sharedAnswers } from '../engine/steps/shared-steps';
import { ALL_RULES, type AllRules } from './registry';

export type Choice = AllRules['choice'] | Cue;
export type Answer = Choice['suggested'];
export interface ChooseCommand {
  type: 'Choose';
  key: string;
  answer: Answer;
}

export type Event = CoreEvent | AllRules['event'];
export type Command = CoreCommand | ChooseCommand | AllRules['command'];
/** A command as it may be given, before defaults are filled in. */
export type CommandInput = CoreCommandInput | ChooseCommand | AllRules['command'];

const schemas = ALL_RULES.map((rules) => rules.schemas);

function union<T>(tag: string, options: z.ZodObject[]): z.ZodType<T> {
  return z.discriminatedUnion(tag, options as [z.ZodObject]) as unknown as z.ZodType<T>;
}

const allEvents = [...coreEvents, ...schemas.flatMap(({ events }) => events)];
const answer = union<Answer>('topic', [
  ...sharedAnswers,
  ...cueAnswers,
  ...schemas.flatMap(({ answers }) => answers),
]);

export const EVENT_TYPES = allEvents.map(({ shape }) => shape.type.value as Event['type']);
export const eventSchema = union<Event>('type', allEvents);
export const commandSchema = union<Command>('type', [
  ...coreCommands,
  command('Choose', { key: keyField, answer }),
  ...schemas.flatMap(({ commands }) => commands),
]);
