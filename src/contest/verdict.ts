import { checked } from '../base/fields';
import { counted } from '../base/phrases';
import type { Action } from '../campaign/action';
import { entrySchema, rollIn, type Entry } from '../campaign/entry';
import { sessionIsDue } from '../campaign/sessions';
import type { Command } from '../campaign/vocabulary';
import { entryWords, type Naming } from '../campaign/words/entry-words';
import type { Variant } from '../log/format/records';
import { asVariant } from '../log/format/variants';
import { dateText } from '../model/calendar/reckoning';
import type { Roll } from '../model/dice/roll';
import { correctedKey, standingClaims, type VerdictCommand } from './claims';
import type { Brief, Contest } from './contest';
import { differenceWords, effectWords, type Correction } from './correction';
import { side, type Arrival } from './futures';
import { previewOf } from './preview';
import type { SetAside } from './rebase';
import type { Replay } from './replay';

/** The history keeps every answer that was set aside; the verdict names only so many. */
export const MOST_LISTED = 40;

function verdictOn(
  { roll, own }: Brief,
  verdict: VerdictCommand['verdict'],
  claim: string,
  claimed?: Roll,
): VerdictCommand {
  return {
    type: 'SettleContest',
    key: roll.key,
    rolledOn: own.entry.day,
    roll,
    claimed,
    claim,
    verdict,
    changed: [],
    setAside: [],
  };
}

/** Whether the story was kept for the roll and the party corrected, and that still stands. */
export function isCorrected({ verdicts, roll }: Brief): boolean {
  return standingClaims(verdicts).has(roll.key);
}

/** What upholding the roll would take back. */
export function takenBack(contest: Contest): Correction | undefined {
  return isCorrected(contest) ? previewOf(contest, {}).correction : undefined;
}

export function uphold(contest: Contest, claim: string, claimed?: Roll): Command[] {
  return upholdTakingBack(contest, claim, claimed, takenBack(contest));
}

/** The same, where what is `takenBack` has been worked out already. */
export function upholdTakingBack(
  brief: Brief,
  claim: string,
  claimed: Roll | undefined,
  correction: Correction | undefined,
): Command[] {
  const verdict = verdictOn(brief, 'upheld', claim, claimed);
  return correction ? withCorrection(brief, verdict, correction) : [verdict];
}

/** A preview leaves out any earlier correction for the roll, so its difference also takes that back. */
export function keepTheStory(
  brief: Brief,
  claim: string,
  claimed: Roll,
  correction: Correction,
): Command[] {
  return withCorrection(brief, verdictOn(brief, 'kept', claim, claimed), correction);
}

function withCorrection(brief: Brief, verdict: VerdictCommand, correction: Correction): Command[] {
  const { verdicts, present } = brief;
  const earlier = verdicts.findLast(({ command }) => correctedKey(command));
  return [
    {
      ...verdict,
      changed: effectWords(present, correction),
      setAside: earlier && isCorrected(brief) ? setAsideWords([{ entry: earlier }], present) : [],
    },
    { type: 'Correct', why: 'contest', tie: verdict.key, ...correction },
  ];
}

/** Closes a replay that has nothing left to ask, and returns the action for the ledger's `branch`. */
export function closeReplay(contest: Contest, replay: Replay, claim: string, at: number): Action {
  if (replay.ask) throw new Error('The replay still has a question open.');
  const { before, present, recorded } = contest;
  const { action } = replay;
  const entries = recorded.map(({ entry }) => entry);
  const [was, now] = [side(present, entries, before), side(action.state, action.entries, before)];
  const moved = [...now.arrivals].flatMap(([journey, arrival]) => {
    const [from, to] = [was.arrivals.get(journey), arrival].map((each) =>
      arrivalWords(each, present),
    );
    return from === to ? [] : `${arrival.name}: ${to} (before the replay, ${from}).`;
  });
  const verdict = {
    ...verdictOn(contest, 'replayed', claim, action.entries.map(rollIn).find(Boolean)),
    changed: [...shortened(moved, moved.length), ...differenceWords(present, action.state)],
    setAside: setAsideWords(replay.setAside, present),
  };
  if (sessionIsDue(action.state, entries, at)) action.give({ type: 'StartSession' });
  action.give(verdict);
  return action;
}

/** A closed replay's entries, each as how it differs from the one that it replays. */
export function asStored(
  { recorded }: Contest,
  { entries }: Action,
  progress?: (share: number) => void,
): (Entry | Variant)[] {
  const bases = new Map(recorded.map(({ entry }) => [entry.n, entry]));
  return entries.map((entry, index) => {
    progress?.(index / entries.length);
    // No schema will see what a variant stands for until it is read again.
    return asVariant(checked(entrySchema, entry), bases.get(entry.replays ?? -1));
  });
}

function arrivalWords(arrival: Arrival | undefined, { reckoning }: Naming): string {
  if (!arrival) return 'never begun';
  const said = {
    arrived: 'arrived',
    expected: 'due',
    explored: 'ended',
    abandoned: 'abandoned',
    perished: 'lost with all hands',
  };
  return `${said[arrival.how]} on ${dateText(reckoning, arrival.date)}`;
}

export function setAsideText(entry: Entry, naming: Naming): string {
  return entryWords(entry, naming).join(' ') || 'A choice.';
}

function setAsideWords(setAside: readonly Pick<SetAside, 'entry'>[], naming: Naming): string[] {
  const lines = setAside.slice(0, MOST_LISTED).map(({ entry }) => setAsideText(entry, naming));
  return shortened(lines, setAside.length);
}

function shortened(lines: string[], count: number): string[] {
  const more = count - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `And ${counted(more, 'other')}.`] : lines;
}
