import type { Naming } from '../../campaign/words/entry-words';
import type { State } from '../../engine/state/state';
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

export function treeOf(survey: Survey, tip: number | null, names: Record<number, string>): Tree {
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
      branch.fork = next.entry.parent;
    }
    branch.own.reverse();
    branches.push(branch);
  }

  if (tip !== null && listed[tip]) claim(tip, 'present');
  // Before the rest, or whatever was undone just before a replay would take the replaced play with it.
  for (const n of replacedTips(survey)) if (listed[n] && !branchOf[n]) claim(n, 'replayed');
  const undone = new Set([...survey.undone].map((head) => survey.tips.get(head)));
  for (let n = listed.length - 1; n >= survey.from; n--) {
    if (listed[n] && !branchOf[n]) claim(n, undone.has(n) ? 'undone' : 'left');
  }
  branches.sort(
    (a, b) => Number(b.fate === 'present') - Number(a.fate === 'present') || b.tip - a.tip,
  );
  // Whole-number keys come in rising order, so a branch ends up with its latest name.
  for (const [n, name] of Object.entries(names)) {
    const named = branchOf[Number(n)];
    if (named) named.name = name;
  }
  return { branches, branchOf };
}

/** Where the campaign stood just before each replay, newest first. */
function replacedTips({ listed, tips, from }: Survey): number[] {
  const found: number[] = [];
  let replaying = false;
  for (let n = listed.length - 1; n >= from; n--) {
    replaying ||= listed[n]?.entry.replays !== undefined;
    if (!replaying || !tips.has(n)) continue;
    found.push(tips.get(n) ?? -1);
    replaying = false;
  }
  return found;
}

export function branchTitle({ name, fate }: Branch): string {
  return name ?? FATES[fate];
}

/** The entry after `n` on the way to a branch's tip. */
export function entryAfter({ branchOf }: Tree, towards: Branch, n: number): number | undefined {
  let branch: Branch | undefined = towards;
  for (; branch && branch !== branchOf[n]; branch = branch.parent) {
    if (branch.fork === n) return branch.own[0]?.entry.n;
  }
  return branch?.own.find(({ entry }) => entry.parent === n)?.entry.n;
}

/** A character who joined on another branch may have the id of one in the present party. */
export function namingOn(branch: Branch | undefined, present: State): Naming {
  const party: State['party'] = [];
  for (let on = branch; on && on.fate !== 'present'; on = on.parent) {
    for (const { entry } of on.own) {
      const [first] = entry.events;
      if (first?.type === 'CharacterJoined') party.push(first.character);
    }
  }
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
