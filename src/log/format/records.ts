import { z } from 'zod';
import { nameField } from '../../base/fields';
import { entrySchema, recordNumber, stamp } from '../../campaign/entry';
import { PICTURE_TYPES } from '../../model/map/picture-file';

export const FORMAT_VERSION = 2;

const headerSchema = z.object({
  kind: z.literal('campaign'),
  format: z.literal(FORMAT_VERSION),
  ...stamp,
  id: z.uuid(),
  seed: z.string().min(1).max(200),
  name: nameField,
});

/**
 * Closes one action: records after the last head do not count. `tip` is the entry that the campaign
 * stands on; `undo` and `redo` are the heads that those keys lead to.
 */
const headSchema = z.object({
  kind: z.literal('head'),
  ...stamp,
  tip: recordNumber.nullable(),
  undo: recordNumber.nullable(),
  redo: recordNumber.nullable(),
});

/** Events about the log itself. They hold on every branch, so undo does not reach them. */
const labelSchema = z.object({
  kind: z.literal('label'),
  ...stamp,
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('CampaignRenamed'), name: nameField }),
    z.object({ type: z.literal('CampaignBinned') }),
    z.object({ type: z.literal('CampaignRestored') }),
    z.object({
      type: z.literal('BranchNamed'),
      entry: recordNumber,
      name: nameField,
      /** Set when the branch is where one of two copies stood as they were joined. */
      apart: z.literal(true).optional(),
    }),
  ]),
});

/** A map's picture in Base64, stored once under the SHA-256 of its bytes. */
const imageSchema = z.object({
  kind: z.literal('image'),
  ...stamp,
  hash: z.hash('sha256'),
  mime: z.enum(PICTURE_TYPES),
  data: z.string(),
});

/** A replayed entry, as how it differs from the entry that it `replays`. See variants.ts. */
const variantSchema = z.object({
  kind: z.literal('variant'),
  n: recordNumber,
  replays: recordNumber,
  changes: z.record(z.string(), z.unknown()).optional(),
  /** Left out for the record just before. It comes last, where `renumbered` puts it. */
  parent: recordNumber.optional(),
});

export const recordSchema = z.discriminatedUnion('kind', [
  headerSchema,
  entrySchema,
  headSchema,
  labelSchema,
  imageSchema,
  variantSchema,
]);

export type Header = z.infer<typeof headerSchema>;
export type Head = z.infer<typeof headSchema>;
export type Label = z.infer<typeof labelSchema>;
export type ImageRecord = z.infer<typeof imageSchema>;
export type Variant = z.infer<typeof variantSchema>;
/** A record as it is stored, and as it is read. */
export type WrittenRecord = z.infer<typeof recordSchema>;
export type LogRecord = Exclude<WrittenRecord, Variant>;

/** The entry before this one on its branch. */
export function parentOf(record: WrittenRecord | undefined): number | null {
  if (record?.kind === 'variant') return record.parent ?? record.n - 1;
  return record?.kind === 'entry' ? record.parent : null;
}

/** A backup's image has no data, since the picture is kept once, beside the backups. */
export function lacksPicture(record: WrittenRecord): boolean {
  return record.kind === 'image' && record.data === '';
}

/** The two records that every campaign begins with. */
export function firstRecords({
  id,
  seed,
  name,
  at,
}: Pick<Header, 'id' | 'seed' | 'name' | 'at'>): [Header, Head] {
  return [
    { kind: 'campaign', format: FORMAT_VERSION, n: 0, at, id, seed, name },
    { kind: 'head', n: 1, at, tip: null, undo: null, redo: null },
  ];
}

/** A label and the head that makes it count, which leaves the campaign where `head` has it. */
export function labelRecords(head: Head, event: Label['event'], at: number): [Label, Head] {
  return [
    { kind: 'label', n: head.n + 1, at, event },
    { ...head, n: head.n + 2, at },
  ];
}
