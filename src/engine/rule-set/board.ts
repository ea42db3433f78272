import type { Seating } from '../../model/party/lineup';
import type { Skill } from '../../model/party/sheet';

export interface BoardRole {
  id: string;
  name: string;
  skills: readonly Skill[];
  /** It takes one holder. A `needed` one must have one, and in a `group` the first rolls and the rest help. */
  takes?: 'one' | 'needed' | 'group';
}

export interface Places {
  /** Everybody's role. Of those who share one, the first leads. */
  seating: Seating;
  /** Who stands each shift, where a watch is kept. */
  watch?: string[][];
}

/** A choice of roles, in terms that let each player claim their own. */
export interface Board<Answer> {
  title: string;
  roles: BoardRole[];
  /** Those whose roles cannot change now. */
  fixed?: string[];
  watchSkills?: readonly Skill[];
  read(answer: Answer): Places;
  write(answer: Answer, places: Places): Answer;
}

export const NO_ROLE: BoardRole = { id: 'none', name: 'No role', skills: [] };

/** A seating from each role's holders. The rest of the cast take the role `others`. */
export function seatingOf(
  cast: readonly string[],
  holders: Record<string, readonly (string | null | undefined)[]>,
  others: string,
): Seating {
  const seating: Seating = {};
  for (const [role, ids] of Object.entries(holders))
    for (const id of ids) if (id && cast.includes(id)) seating[id] ??= role;
  for (const id of cast) seating[id] ??= others;
  return seating;
}

export function holding(seating: Seating, role: string): string[] {
  return Object.keys(seating).filter((id) => seating[id] === role);
}
