import type { Naming } from '../../campaign/words/entry-words';
import type { State } from '../../engine/state/state';
import { branchNames } from './branch-names';
import type { Listed, Survey } from './survey';

/** A run of entries that no branch before it has: the present's first, then the newest first. */
export interface Branch {
  kind: 'branch';
  /** Its last entry, which also identifies it. */
  tip: number;
  /** Oldest first. */
  own: Listed[];
  /** The entry that it leaves from, and that entry's branch, if they have been read. */
  fork: number | null;
  parent: Branch | undefined;
  fate: keyof typeof FATES;
  name: string | undefined;
}

export const FATES = {
  present: 'The present',
  undone: 'Undone',
  replayed: 'Replaced by a replay',
  left: 'Another branch',
};

export interface Tree {
  branches: Branch[];
  /** By entry number. */
  branchOf: (Branch | undefined)[];
}

export function treeOf(survey: Survey, tip: number | null): Tree {
  const { listed } = survey;
  const branches: Branch[] = [];
  const branchOf = new Array<Branch | undefined>(listed.length);

  function claim(tip: number, fate: Branch['fate']): void {
    const branch: Branch = {
      kind: 'branch',
      tip,
      own: [],
      fork: tip,
      parent: undefined,
      fate,
      name: undefined,
    };
    for (let next; branch.fork !== null && (next = listed[branch.fork]);) {
      branch.parent = branchOf[branch.fork];
      if (branch.parent) break;
      branchOf[branch.fork] = branch;
      branch.own.push(next);
      branch.fork = next.parent;
    }
    branch.own.reverse();
    branches.push(branch);
  }

  if (tip !== null && listed[tip]) claim(tip, 'present');
  // Before the rest, or whatever was undone just before a replay would take the replaced play with it.
  for (const n of replacedTips(survey)) if (listed[n] && !branchOf[n]) claim(n, 'replayed');
  const undone = new Set([...survey.undone].map((head) => survey.heads.get(head)?.tip));
  for (let n = listed.length - 1; n >= survey.from; n--) {
    if (listed[n] && !branchOf[n]) claim(n, undone.has(n) ? 'undone' : 'left');
  }
  branches.sort(
    (a, b) => Number(b.fate === 'present') - Number(a.fate === 'present') || b.tip - a.tip,
  );
  const { present, resting } = branchNames(survey);
  for (const [n, name] of [...resting, [tip, present] as const]) {
    const named = n === null ? undefined : branchOf[n];
    if (named && name) named.name = name;
  }
  return { branches, branchOf };
}

/** Where the campaign stood just before each replay that has not been undone, newest first. */
function replacedTips({ listed, heads, from, to }: Survey): number[] {
  const found: number[] = [];
  const since = new Set<number | null>();
  // Undo's own trail, which leaves out whatever it has taken back.
  for (let head = heads.get(to - 1), earlier; head; head = earlier) {
    earlier = head.undo === null ? undefined : heads.get(head.undo);
    since.add(head.tip);
    let n = head.tip ?? -1;
    let replayed = false;
    for (; n >= from && listed[n]; n--) replayed ||= listed[n]?.gist.replayed ?? false;
    const tip = heads.get(n)?.tip ?? null;
    if (replayed && tip !== null && !since.has(tip)) found.push(tip);
  }
  return found;
}

/** The present's entries from `n` on, if the tree has caught up with `tip`. */
export function presentSince(
  { branches: [present] }: Tree,
  n: number,
  tip: number | null,
): Listed[] | undefined {
  if (present?.fate !== 'present' || present.tip !== tip) return undefined;
  return present.own.filter((each) => each.n >= n);
}

export function branchTitle({ name, fate }: Branch): string {
  return name ?? FATES[fate];
}

/** The entry after `n` on the way to a branch's tip. */
export function entryAfter({ branchOf }: Tree, towards: Branch, n: number): number | undefined {
  let branch: Branch | undefined = towards;
  for (; branch && branch !== branchOf[n]; branch = branch.parent) {
    if (branch.fork === n) return branch.own[0]?.n;
  }
  return branch?.own.find(({ parent }) => parent === n)?.n;
}

/** Every row asks, and a replay leaves a branch as long as the campaign. */
const joined = new WeakMap<Branch, State['party']>();

function joinedOn(branch: Branch): State['party'] {
  const party =
    joined.get(branch) ??
    branch.own.flatMap(({ entry }) => {
      const first = entry?.events[0];
      return first?.type === 'CharacterJoined' ? [first.character] : [];
    });
  joined.set(branch, party);
  return party;
}

/** A character who joined on another branch may have the id of one in the present party. */
export function namingOn(branch: Branch | undefined, present: State): Naming {
  const party: State['party'] = [];
  for (let on = branch; on && on.fate !== 'present'; on = on.parent) party.push(...joinedOn(on));
  return {
    party: [...party, ...present.party],
    pages: present.pages,
    reckoning: present.reckoning,
  };
}

/** Whether `branch` is `ancestor`, or leaves from it at any remove. */
export function descendsFrom(branch: Branch | undefined, ancestor: Branch): boolean {
  let on = branch;
  while (on && on !== ancestor) on = on.parent;
  return on !== undefined;
}
