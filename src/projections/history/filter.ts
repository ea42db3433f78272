import { folded } from '../../base/search';
import { CHECKS } from '../../campaign/registry';
import { passed, type Outcome } from '../../model/dice/outcome';
import { pageById, type Directory } from '../../model/world/directory';
import type { Gist } from './gist';
import type { Kind } from './kinds';
import { sessionNumbers } from './sessions';
import type { Listed, Survey } from './survey';

export const ROLES = [...new Set([...CHECKS.values()].flatMap(({ role }) => role ?? []))].sort();

/** Whatever is left out lets everything through. */
export interface Filter {
  who?: string;
  role?: string;
  /** `passed` and `failed` take in their degrees. */
  outcome?: Outcome;
  kind?: Kind;
  /** The number of a game session. */
  session?: number;
  /** Words that must all be in its free text, its roll's title or today's names of its characters and pages. */
  text?: string;
}

/** The test that an entry must pass, or nothing if the filter asks for nothing. */
export function sieveFor(
  filter: Filter,
  survey: Survey,
  directory: Directory,
): ((listed: Listed) => boolean) | undefined {
  const { who, role, outcome, kind, session } = filter;
  const words = folded(filter.text ?? '').match(/\S+/g);
  if (!who && !role && !outcome && !kind && !session && !words) return undefined;
  const sessions = session ? sessionNumbers(survey) : undefined;
  const names = new Map(directory.party.map(({ id, name }) => [id, name]));

  function passes({ kinds, roll, text, who: named, pages }: Gist): boolean {
    if (who && !named.includes(who)) return false;
    if (role || outcome) {
      // Bree's failures are the rolls that she failed, not those that she suffered from.
      if (!roll || (who && roll.who !== who && !roll.helpers.includes(who))) return false;
      if (role && roll.role !== role) return false;
      if (outcome && !counts(roll.outcome, outcome)) return false;
    }
    if (kind && !kinds.includes(kind)) return false;
    if (!words) return true;
    const today = [
      ...named.map((id) => names.get(id)),
      ...pages.map((id) => pageById(directory, id)?.name),
    ];
    return says([text, roll?.title, ...today].join(' '), words);
  }

  const judged = new Map<Gist, boolean>();
  return ({ n, gist }) => {
    if (sessions && sessions[n] !== session) return false;
    if (!judged.has(gist)) judged.set(gist, passes(gist));
    return judged.get(gist) as boolean;
  };
}

function counts(outcome: Outcome | null, as: Outcome): boolean {
  if (outcome === null) return false;
  if (as === 'passed' || as === 'failed') return passed(outcome) === (as === 'passed');
  return outcome === as || (as === 'failed-by-5' && outcome === 'failed-by-10');
}

function says(text: string, words: readonly string[]): boolean {
  const plain = folded(text);
  return words.every((word) => plain.includes(word));
}
