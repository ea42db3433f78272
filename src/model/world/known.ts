import { pageById, type Directory } from './directory';
import { publicPieces } from './mentions';
import type { Writing } from './writing';

/** The pages that a public text names by a name that is no secret. */
export function pagesNamedIn(writing: Writing, directory: Directory): number[] {
  return publicPieces(writing, directory).flatMap((piece) =>
    typeof piece === 'string' ? [] : (piece.target?.page ?? []),
  );
}

/** The pages that the players may see once these have come up: a page's public text names more. */
export function knownThrough(named: Iterable<number>, directory: Directory): Set<number> {
  const known = new Set(named);
  for (const id of known) {
    const about = pageById(directory, id)?.about;
    for (const next of about ? pagesNamedIn(about, directory) : []) known.add(next);
  }
  return known;
}
