import { z } from 'zod';

/** The folder for each kind of page. Of two with one name, the kind listed first has it plain. */
export const VAULT_FOLDERS = {
  character: 'Characters',
  person: 'People',
  place: 'Places',
  journey: 'Journeys',
  session: 'Sessions',
  index: '',
} as const;

/** Stands for a page, a block or a picture from one writing to the next. It is never a path. */
const keyField = z.string().regex(/^[a-z\d-]{1,80}$/);

/** A link to a page, or a picture to show. It gets its file's name when the folder is known. */
const linkSchema = z.object({ to: keyField, label: z.string(), heading: z.string().optional() });

const blockSchema = z.object({ id: keyField, runs: z.array(z.union([z.string(), linkSchema])) });

const pageSchema = z.object({
  key: keyField,
  kind: z.enum(Object.keys(VAULT_FOLDERS) as (keyof typeof VAULT_FOLDERS)[]),
  name: z.string(),
  properties: z.record(
    z.string().regex(/^[a-z]+$/),
    z.union([z.string(), z.number(), z.array(z.string())]),
  ),
  blocks: z.array(blockSchema),
});

/** A journal as pages, before any has a file. It is all that the host is told. */
export const vaultSchema = z.object({
  campaign: z.uuid(),
  name: z.string(),
  audience: z.enum(['players', 'dm']),
  pages: z.array(pageSchema),
  pictures: z.array(
    z.object({
      key: keyField,
      extension: z.enum(['png', 'jpeg', 'webp', 'svg']),
      /** In base 64. */
      data: z.string(),
    }),
  ),
});

export type Vault = z.infer<typeof vaultSchema>;
export type VaultPage = Vault['pages'][number];
export type VaultBlock = z.infer<typeof blockSchema>;
export type VaultLink = z.infer<typeof linkSchema>;

/** What a writing did. Paths are from the vault's folder. */
export interface VaultReport {
  written: string[];
  removed: string[];
  /** What the reader had changed, and so was left as it was. */
  kept: { path: string; what: string }[];
}
