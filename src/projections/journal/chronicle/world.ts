import type { Entry } from '../../../campaign/entry';
import { evolve } from '../../../campaign/evolve';
import type { Audience } from '../../../engine/diary/diary';
import { workingCopy, type State } from '../../../engine/state/state';
import { pageNamed } from '../../../model/world/directory';
import { knownThrough } from '../../../model/world/known';
import { piecesOf, publicPieces } from '../../../model/world/mentions';
import { isWorldEvent } from '../../../model/world/messages';
import type { PageKind } from '../../../model/world/page';
import type { Writing } from '../../../model/world/writing';

/** The people, places and recorded journeys, as they stand at the end of what is read. */
export type World = Pick<State, 'pages' | 'party' | 'recorded' | 'rewrites'>;

/** What the DM wrote, for one audience: plain text, Markdown, and links that show a name and lead to `name`. */
export type Worded = (
  string | { markdown: string } | { shown: string; name: string; heading?: string }
)[];

/** A person or a place, with no more than the audience may know. */
export interface Profile {
  kind: PageKind;
  name: string;
  otherNames: string[];
  /** The hash of the log's image record. */
  picture?: string;
  about: Worded;
  secretNames: string[];
  secrets: Worded;
}

export function worldAfter(before: State, entries: readonly Entry[]): World {
  const state = workingCopy(before);
  for (const { events } of entries) {
    for (const event of events) {
      const names = event.type === 'CharacterJoined' || event.type === 'CharacterRevised';
      if (names || isWorldEvent(event)) evolve(state, event);
    }
  }
  return state;
}

export function worded(writing: Writing, world: World, audience: Audience): Worded {
  return (audience === 'dm' ? piecesOf : publicPieces)(writing, world).map((piece) => {
    if (typeof piece === 'string') return writing.mentions ? { markdown: piece } : piece;
    const { shown, target, heading } = piece;
    return target ? { shown, name: target.name, ...(heading && { heading }) } : { markdown: shown };
  });
}

/** The pages that come up in these texts, or with `all` the DM's every one. */
export function profilesOf(
  texts: readonly Worded[],
  world: World,
  audience: Audience,
  all: boolean,
): Profile[] {
  const dm = audience === 'dm';
  const named = texts
    .flat()
    .flatMap((run) =>
      typeof run === 'object' && 'name' in run ? (pageNamed(world, run.name)?.id ?? []) : [],
    );
  const known = knownThrough(named, world);
  return world.pages
    .filter(({ id }) => known.has(id) || (all && dm))
    .map(({ kind, name, otherNames, picture, about, secrets }) => {
      const those = (secret: boolean): string[] =>
        otherNames.filter((other) => other.secret === secret).map((other) => other.name);
      return {
        ...{ kind, name, picture, otherNames: those(false), about: worded(about, world, audience) },
        secretNames: dm ? those(true) : [],
        secrets: dm ? worded(secrets, world, audience) : [],
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
