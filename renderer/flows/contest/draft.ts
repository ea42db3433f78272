import { checked } from '../../../src/base/fields';
import { capitalised, listed, signed } from '../../../src/base/phrases';
import { attempt, Refusal, refuse } from '../../../src/base/refusal';
import { requireOpenRoll } from '../../../src/campaign/answer';
import { rollIn } from '../../../src/campaign/entry';
import type { Question } from '../../../src/campaign/pending';
import { changeWords } from '../../../src/campaign/words/entry-words';
import { branchBefore, type Brief, type Revision } from '../../../src/contest/contest';
import { reuse } from '../../../src/contest/reuse';
import type { JourneyState } from '../../../src/engine/state/state';
import { changeSchema, type Change } from '../../../src/model/dice/change';
import type { OpenRoll, Roll, RollCommand } from '../../../src/model/dice/roll';
import type { Challenge } from '../../../src/model/seats/messages';
import { rollCommandFor } from '../../parts/roll/entry';

/** What the DM has entered of how a roll should have been. */
export interface Draft {
  changes: Change[];
  /** Other faces, or `=` and a total. */
  faces: string;
  naturalOne: boolean;
  bonus?: number;
  dc?: number;
  /** The reroll to take. */
  attempt?: number;
}

export interface Claimed {
  revision: Revision;
  roll: Roll;
  open: OpenRoll;
  /** Whether anything differs from the roll as it was made. */
  differs: boolean;
}

/** What a bonus or advantage is called when it has no name of its own. */
export const GRANTED = 'granted later';

/** With a player's challenge, it is filled in as they say that the roll should have been. */
export function blankDraft({ changes }: Roll, challenge?: Challenge): Draft {
  const { advantage, bonus, faces = [] } = challenge ?? {};
  return {
    changes: advantage ? [...changes, { kind: 'advantage', name: GRANTED }] : [...changes],
    faces: faces.join(' '),
    naturalOne: false,
    ...(bonus !== undefined && { bonus }),
  };
}

/** The roll as the draft has it. Refuses by the draft's own field names. */
export function claimedBy(brief: Brief, draft: Draft): Claimed {
  const changes = [...draft.changes];
  if (draft.bonus !== undefined && draft.bonus !== 0) {
    const bonus = { kind: 'bonus', name: GRANTED, amount: draft.bonus };
    changes.push(at('bonus', () => checked(changeSchema, bonus)));
  }
  if (draft.dc !== undefined) {
    changes.push(at('dc', () => checked(changeSchema, { kind: 'dc', dc: draft.dc })));
  }
  const action = branchBefore(brief, { changes }, 0);
  const open = requireOpenRoll(action.question, brief.roll.key);
  const fitted = reuse(brief.own, action.state as JourneyState, action.question as Question);
  // Real dice that now need company keep their faces, and the app rolls the rest unless told them.
  const kept = 'command' in fitted ? fitted.command : { faces: fitted.faces, fill: true };

  return at('faces', () => {
    const { type, key, ...dice } = {
      type: 'Roll',
      key: open.key,
      ...(entered(open, draft) ?? kept),
    } as RollCommand;
    const roll = rollIn(action.give({ type, key, ...dice })) as Roll;
    const differs = JSON.stringify(essence(roll)) !== JSON.stringify(essence(brief.roll));
    return { revision: { changes, dice }, roll, open, differs };
  });
}

function entered(open: OpenRoll, draft: Draft): Revision['dice'] {
  if (draft.faces.trim() === '') {
    return draft.attempt === undefined ? undefined : { attempt: draft.attempt };
  }
  if (open.count === 0) refuse('A foretold die takes no faces.');
  const command = rollCommandFor(
    open,
    { text: draft.faces, naturalOne: draft.naturalOne },
    'faces',
  );
  return command.faces ? { ...command, fill: true } : command;
}

function essence({ faces, total, outcome, changes, attempt }: Roll): unknown {
  return [faces, total, outcome, changes.map(changeWords), attempt];
}

function at<T>(field: string, work: () => T): T {
  const result = attempt(work);
  return result instanceof Refusal ? refuse(result.message, field) : result;
}

function briefly(change: Change): string {
  if (change.kind === 'die') return change.name;
  if (!('name' in change) || change.name !== GRANTED) return changeWords(change);
  return change.kind === 'bonus' ? `a bonus of ${signed(change.amount)}` : change.kind;
}

/** A claim for a DM who has typed none: what differs between the two rolls. */
export function claimWords(was: Roll, now: Roll): string {
  const [before, after] = [was.changes.map(briefly), now.changes.map(briefly)];
  const parts = [
    ...after.filter((words) => !before.includes(words)),
    ...before.filter((words) => !after.includes(words)).map((words) => `without ${words}`),
  ];
  const otherFaces = now.faces.some((face, die) => face !== (was.faces[die] ?? face));
  if (now.attempt !== was.attempt) parts.push('a reroll');
  else if (now.called) {
    if (!was.called || parts.length === 0) parts.push(`a total of ${now.total}`);
  } else if (otherFaces || was.called) parts.push(`rolled ${listed(now.faces.map(String))}`);
  return capitalised(listed(parts));
}
