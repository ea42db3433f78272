import { counted, listed } from '../../base/phrases';
import { lacksPicture } from '../format/records';
import { recordsOf, summaryOf, type StoredHistory } from './history';

const HASH_SHOWN = 8;

/** The name beside this hash, in whatever holds the picture: a map, say. */
function nameWith(hash: string, value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const fields = value as Record<string, unknown>;
  if (fields.hash === hash && typeof fields.name === 'string') return fields.name;
  return Object.values(fields)
    .map((inner) => nameWith(hash, inner))
    .find(Boolean);
}

function pictureName(history: StoredHistory, hash: string): string {
  const name = history
    .filter(({ record, text }) => record.kind === 'entry' && text.includes(hash))
    .map(({ record }) => nameWith(hash, record))
    .findLast(Boolean);
  const file = `${hash.slice(0, HASH_SHOWN)}…`;
  return name ? `“${name}” (${file})` : file;
}

/** Names the pictures that a backup has come without, if there are any. */
export function lackingWords(history: StoredHistory): string[] {
  const blanks = recordsOf(history)
    .filter((record) => record.kind === 'image')
    .filter(lacksPicture);
  if (blanks.length === 0) return [];
  const { images } = summaryOf(history);
  const hashes = [...new Set(blanks.map(({ hash }) => hash))].filter((hash) => !(hash in images));
  if (hashes.length === 0) return [];
  const names = listed(hashes.map((hash) => pictureName(history, hash)));
  return [
    `It lacks ${counted(hashes.length, 'picture')}: ${names}. All the play is here. A backup’s pictures are in the “pictures” folder beside it; load one again and it takes its place.`,
  ];
}
