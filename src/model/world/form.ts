import { z } from 'zod';
import type { Directory } from './directory';
import { sourceText } from './mentions';
import { pageSchema, type PageForm, type WorldPage } from './page';

const typedSchema = pageSchema.omit({ id: true, lastOther: true }).extend({ name: z.string() });

/** A page as it would be typed today. */
export function formOf(page: WorldPage, directory: Directory): PageForm {
  const [about, secrets] = [sourceText(page.about, directory), sourceText(page.secrets, directory)];
  return { ...typedSchema.parse(page), about, secrets };
}
