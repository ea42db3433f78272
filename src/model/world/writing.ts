import { z } from 'zod';
import { nameField, textField } from '../../base/fields';
import { idField } from '../party/character';

/** Whom a `[[name]]` meant when it was written: a page, by which of its names, or a character. */
const mentionSchema = z.object({
  /** As it was spelt then. */
  name: nameField,
  page: z.int().optional(),
  /** The id of the page's other name that was used. */
  other: z.int().optional(),
  who: idField.optional(),
});

/** Text as the DM typed it. Without `mentions` it is plain, and its brackets mean nothing. */
export const writingSchema = z.object({
  text: textField,
  mentions: z.array(mentionSchema).optional(),
});

export type Mention = z.infer<typeof mentionSchema>;
export type Writing = z.infer<typeof writingSchema>;
