import { counted } from '../base/phrases';
import type { Action } from '../campaign/action';
import { rollIn } from '../campaign/entry';
import { sessionIsDue } from '../campaign/sessions';
import type { Command } from '../campaign/vocabulary';
import { entryWords, type Naming } from '../campaign/words/entry-words';
import { dateText } from '../model/calendar/reckoning';
import type { Roll } from '../model/dice/roll';
import { correctedKey, standingClaims, type VerdictCommand } from './claims';
import type { Contest } from './contest';
import { differenceWords, effectWords, type Correction } from './correction';
import { side, type Arrival } from './futures';
import { previewOf } from './preview';
import type { SetAside } from './rebase';
import type { Replay } from './replay';

/** The history keeps every answer that was set aside; the verdict names only so many. */
export const MOST_LISTED = 40;

function verdictOn(
  contest: Contest,
  verdict: VerdictCommand['verdict'],
  claim: string,
  claimed?: Roll,
): VerdictCommand {
  const { roll, recorded } = contest;
  const rolledOn = recorded[0].entry.day;
  return {
    type: 'SettleContest',
    key: roll.key,
    rolledOn,
    roll,
    claimed,
    claim,
    verdict,
    changed: [],
    setAside: [],
  };
}

/** What upholding the roll would take back, if the story was kept for it and the party corrected. */
export function takenBack(contest: Contest): Correction | undefined {
  const claims = standingClaims(contest.recorded.map(({ entry }) => entry));
  return claims.has(contest.roll.key) ? previewOf(contest, {}).correction : undefined;
}

export function uphold(contest: Contest, claim: string, claimed?: Roll): Command[] {
  const verdict = verdictOn(contest, 'upheld', claim, claimed);
  const correction = takenBack(contest);
  return correction ? withCorrection(contest, verdict, correction) : [verdict];
}

/** A preview leaves out any earlier correction for the roll, so its difference also takes that back. */
export function keepTheStory(
  contest: Contest,
  claim: string,
  claimed: Roll,
  correction: Correction,
): Command[] {
  return withCorrection(contest, verdictOn(contest, 'kept', claim, claimed), correction);
}

function withCorrection(
  { recorded, present }: Contest,
  verdict: VerdictCommand,
  correction: Correction,
): Command[] {
  const { key } = verdict;
  const standing = standingClaims(recorded.map(({ entry }) => entry)).has(key);
  const earlier = recorded.filter(({ entry }) => standing && correctedKey(entry.command) === key);
  return [
    {
      ...verdict,
      changed: effectWords(present, correction),
      setAside: setAsideWords(earlier.slice(-1), present),
    },
    { type: 'Correct', why: 'contest', tie: key, ...correction },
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
    changed: [...moved, ...differenceWords(present, action.state)],
    setAside: setAsideWords(replay.setAside, present),
  };
  if (sessionIsDue(action.state, entries, at)) action.give({ type: 'StartSession' });
  action.give(verdict);
  return action;
}

function arrivalWords(arrival: Arrival | undefined, { reckoning }: Naming): string {
  if (!arrival) return 'never begun';
  const said = {
    arrived: 'arrived',
    expected: 'due',
    abandoned: 'abandoned',
    perished: 'lost with all hands',
  };
  return `${said[arrival.how]} on ${dateText(reckoning, arrival.date)}`;
}

function setAsideWords(setAside: readonly Pick<SetAside, 'entry'>[], naming: Naming): string[] {
  const lines = setAside.map(({ entry }) => entryWords(entry, naming).join(' ') || 'A choice.');
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `And ${counted(more, 'other')}.`] : lines;
}
