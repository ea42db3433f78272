import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { nameKey } from '../../base/fields';
import { bytesOf } from '../../base/bytes';
import { refuse } from '../../base/refusal';
import { baseName, fileStem, namer } from './file-names';
import { linkedText, type LinkedFile } from './links';
import { markOf, mergedPage, shortDigest, type PageMark } from './page-file';
import { VAULT_FOLDERS, type Vault, type VaultReport } from './vault';

/** A folder as it stands. Paths are from its top, with forward slashes. */
export interface VaultFolder {
  paths: readonly string[];
  /** Nothing if it is no ordinary file. */
  read(path: string): Promise<Uint8Array | undefined>;
}

export const EMPTY_FOLDER: VaultFolder = { paths: [], read: async () => undefined };

/** What to do to a folder: write these files, and then remove those. */
export interface VaultChanges {
  write: Map<string, Uint8Array>;
  remove: string[];
  kept: VaultReport['kept'];
}

interface FoundPage extends PageMark {
  path: string;
  text: string;
  /** If not, `text` has lost letters, and must never be written back. */
  isUtf8: boolean;
}

const ATTACHMENTS = 'Attachments';
const sumOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 16);

function requireOneAudience({ audience }: Vault, { path, audience: found }: FoundPage): void {
  if (audience === 'players' && found === 'dm') {
    refuse(`That folder holds the DM’s journal (${path}). Choose another for the players’.`);
  }
  // The players' vault may be a folder within the DM's, but the two never share one.
  const [top, ...below] = path.split('/');
  const atTop =
    below.length === 0 ||
    (below.length === 1 && Object.values<unknown>(VAULT_FOLDERS).includes(top));
  if (audience === 'dm' && found === 'players' && atTop) {
    refuse(`That folder holds the players’ journal (${path}). Choose another for the DM’s.`);
  }
}

/** A file in another encoding is still read for its marks and its pictures' names, which are ASCII. */
function decoded(bytes: Uint8Array): Pick<FoundPage, 'text' | 'isUtf8'> {
  const decode = (fatal: boolean): string =>
    new TextDecoder('utf-8', { ignoreBOM: true, fatal }).decode(bytes);
  try {
    return { text: decode(true), isUtf8: true };
  } catch {
    return { text: decode(false), isUtf8: false };
  }
}

/** Finds the vault's pages by their marks, wherever the reader has moved them. */
async function survey(
  vault: Vault,
  { paths, read }: VaultFolder,
): Promise<{ found: Map<string, FoundPage>; others: string[] }> {
  const found = new Map<string, FoundPage>();
  const others: string[] = [];
  // A copy that the reader made of a page has the longer name, and is the reader's own.
  const notes = paths.filter((path) => /\.md$/i.test(path));
  for (const path of notes.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
    const { text, isUtf8 } = decoded((await read(path)) ?? new Uint8Array());
    const mark = markOf(text);
    const page = mark && { ...mark, path, text, isUtf8 };
    if (page) requireOneAudience(vault, page);
    const ours = page?.campaign === vault.campaign && page.audience === vault.audience;
    if (ours && !found.has(page.key)) found.set(page.key, page);
    else if (text.includes('waylog-')) others.push(text);
  }
  return { found, others };
}

/** A page keeps its file, wherever that is, until what it tells of is renamed. */
function pathsOf(
  { pages }: Vault,
  found: Map<string, FoundPage>,
  paths: readonly string[],
): Map<string, string> {
  const fresh = namer(paths);
  const kinds = Object.keys(VAULT_FOLDERS);
  const inOrder = pages.toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  return new Map(
    inOrder.map(({ key, kind, name }) => {
      const was = found.get(key);
      if (was && (was.named === nameSum(name) || !was.isUtf8)) return [key, was.path];
      const folder = was?.path.split('/').slice(0, -1).join('/') ?? VAULT_FOLDERS[kind];
      return [key, [folder, fresh(name, kind)].filter(Boolean).join('/')];
    }),
  );
}

const nameSum = (name: string): string => shortDigest(nameKey(fileStem(name)));

/** Refuses a folder that holds the other audience's journal. */
export async function vaultChanges(vault: Vault, folder: VaultFolder): Promise<VaultChanges> {
  const { campaign, audience } = vault;
  const { found, others } = await survey(vault, folder);
  const changes: VaultChanges = { write: new Map(), remove: [], kept: [] };
  const paths = pathsOf(vault, found, folder.paths);
  const files = new Map<string, LinkedFile>();
  for (const [key, path] of paths) {
    files.set(key, { name: baseName(path).slice(0, -'.md'.length), embedded: false });
  }

  // A picture's name says whose it is and what it holds.
  const prefix = `waylog-${shortDigest(`${campaign} ${audience}`)}-`;
  const stored = folder.paths.filter((path) => baseName(path).startsWith(prefix));
  const wanted = new Set<string>();
  for (const { key, extension, data } of vault.pictures) {
    const bytes = bytesOf(data);
    const name = `${prefix}${sumOf(bytes)}.${extension}`;
    files.set(key, { name, embedded: true });
    wanted.add(name);
    if (!stored.map(baseName).includes(name)) changes.write.set(`${ATTACHMENTS}/${name}`, bytes);
  }

  const texts = [...others];
  const pages = new Map(vault.pages.map((page) => [page.key, page]));
  for (const key of new Set([...pages.keys(), ...found.keys()])) {
    const [page, was] = [pages.get(key), found.get(key)];
    const path = paths.get(key) ?? was!.path;
    if (was && !was.isUtf8) {
      changes.kept.push({ path, what: 'the whole page, until it is saved as UTF-8' });
      texts.push(was.text);
      continue;
    }
    const { text, bare, kept } = mergedPage(was?.text ?? '', {
      mark: { campaign, audience, key, named: page ? nameSum(page.name) : was!.named },
      properties: page?.properties ?? {},
      blocks: page?.blocks.map(({ id, runs }) => ({ id, text: linkedText(runs, files) })) ?? [],
    });
    const gone = !page && bare;
    if (!page && !bare && kept.length === 0) kept.push('what was added to it');
    changes.kept.push(...kept.map((what) => ({ path, what })));
    if (was && (gone || was.path !== path)) changes.remove.push(was.path);
    if (gone) continue;
    texts.push(text);
    if (text !== was?.text || path !== was.path) {
      changes.write.set(path, new TextEncoder().encode(text));
    }
  }

  for (const path of stored) {
    const [name, bytes] = [baseName(path), await folder.read(path)];
    const asWritten = bytes && name.replace(/\.\w+$/, '') === prefix + sumOf(bytes);
    if (!asWritten) changes.kept.push({ path, what: 'the picture' });
    else if (wanted.has(name)) continue;
    else if (texts.some((text) => text.includes(name))) {
      changes.kept.push({ path, what: 'the picture, which a page of yours still shows' });
    } else changes.remove.push(path);
  }
  return changes;
}
