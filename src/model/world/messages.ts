import { z } from 'zod';
import { nameField } from '../../base/fields';
import { among, command, event } from '../../base/message';
import { pageFormSchema, pageSchema, stubSchema } from './page';
import { pastSessionShape, recordedJourneySchema, recordingSchema, sessionField } from './past';
import { rewriteSchema, versionShape } from './rewrite';

const pictureShape = { hash: z.hash('sha256'), name: nameField };

/** People and places, and what happened away from Waylog. */
export const worldCommands = [
  /** Makes an empty page for each name that has none. */
  command('AddPages', { pages: z.array(stubSchema).min(1) }),
  /** Without an `id` it is a new page. */
  command('SavePage', { id: z.int().optional(), page: pageFormSchema }),
  command('RemovePage', { id: z.int() }),
  /** Without a `number` it is a new one. If it ends after today, the days pass. */
  command('RecordJourney', { number: z.int().optional(), journey: recordingSchema }),
  command('StrikeJourney', { number: z.int() }),
  command('RecordSession', pastSessionShape),
  command('SetNextSession', { number: sessionField }),
  /** Goes with the image record of a picture that a text is about to show. */
  command('AddPicture', pictureShape),
  command('WritePassage', rewriteSchema.omit({ mentions: true }).shape),
  command('RestorePassage', versionShape),
] as const;

export const worldEvents = [
  event('PagesAdded', { pages: z.array(stubSchema.extend({ id: z.int() })) }),
  event('PageSaved', { page: pageSchema, renamedFrom: nameField.optional() }),
  event('PageRemoved', { id: z.int(), name: nameField }),
  event('JourneyRecorded', { journey: recordedJourneySchema }),
  event('JourneyStruck', { number: z.int(), name: nameField }),
  event('SessionRecorded', pastSessionShape),
  event('NextSessionSet', { number: z.int() }),
  event('PictureAdded', pictureShape),
  event('PassageWritten', rewriteSchema.shape),
  event('PassageRestored', versionShape),
] as const;

export type WorldCommand = z.infer<(typeof worldCommands)[number]>;
export type WorldEvent = z.infer<(typeof worldEvents)[number]>;

export const isWorldCommand = among<WorldCommand>(worldCommands);
export const isWorldEvent = among<WorldEvent>(worldEvents);
