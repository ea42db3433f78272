import { z } from 'zod';
import { nameField, textField } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import { writingSchema } from './writing';

export const PAGE_KINDS = ['person', 'place'] as const;

export const PLACE_OFFERS = ['rest', 'water', 'market'] as const;

export const OFFER_NAMES = { rest: 'a safe rest', water: 'fresh water', market: 'a market' };

export const pageNameField = nameField.regex(
  /^[^[\]\n]*$/,
  'A name cannot have square brackets in it.',
);

export const stubSchema = z.object({ kind: z.enum(PAGE_KINDS), name: pageNameField });

/** What a page holds that is stored just as the DM gives it. */
const givenSchema = stubSchema.extend({
  /** The hash of the log's image record. */
  picture: z.hash('sha256').optional(),
  /** What a party that reaches the place finds there. */
  offers: z.array(z.enum(PLACE_OFFERS)).optional(),
  /** Where the place is on a map, in pixels from the top left. */
  spot: z.object({ map: z.hash('sha256'), point: z.tuple([z.number(), z.number()]) }).optional(),
});

const otherNameSchema = z.object({
  id: z.int(),
  name: pageNameField,
  /** Whether the players do not know that the name is this page's. */
  secret: z.boolean().default(true),
});

/** A page as the DM types it. An other name with no `id` is a new one. */
export const pageFormSchema = givenSchema.extend({
  otherNames: z
    .array(otherNameSchema.partial({ id: true }))
    .max(LIMITS.otherNames, `A page can have at most ${LIMITS.otherNames} other names.`)
    .default([]),
  about: textField.default(''),
  secrets: textField.default(''),
});

/** A person or a place. `about` is for the players too, and `secrets` for the DM alone. */
export const pageSchema = givenSchema.extend({
  id: z.int(),
  otherNames: z.array(otherNameSchema),
  /** The id of the latest other name, so that none is used twice. */
  lastOther: z.int(),
  about: writingSchema,
  secrets: writingSchema,
});

export type WorldPage = z.infer<typeof pageSchema>;
export type PageKind = WorldPage['kind'];
export type PlaceOffer = (typeof PLACE_OFFERS)[number];
export type PageStub = z.infer<typeof stubSchema>;
export type PageForm = z.infer<typeof pageFormSchema>;

export function blankWorldPage({ id, kind, name }: PageStub & { id: number }): WorldPage {
  const empty = { text: '', mentions: [] };
  return { id, kind, name, otherNames: [], lastOther: 0, about: empty, secrets: empty };
}

export function namesOfPage(page: Pick<PageForm, 'name' | 'otherNames'>): string[] {
  return [page.name, ...page.otherNames.map(({ name }) => name)];
}
