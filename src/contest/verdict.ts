import type { Of } from '../base/message';
import { counted, signed } from '../base/phrases';
import type { Action } from '../campaign/action';
import { rollIn } from '../campaign/entry';
import { sessionIsDue } from '../campaign/sessions';
import type { Command } from '../campaign/vocabulary';
import { entryWords, namesOf, type Naming } from '../campaign/words/entry-words';
import type { CoreCommand } from '../engine/state/core-commands';
import { dateText } from '../model/calendar/reckoning';
import type { Roll } from '../model/dice/roll';
import { corrects } from './carry-over';
import type { Contest } from './contest';
import { side, type Arrival } from './futures';
import { difference, type Correction } from './preview';
import type { SetAside } from './rebase';
import type { Replay } from './replay';

type Verdict = Of<CoreCommand, 'SettleContest'>;

/** The history keeps every answer that was set aside; the verdict names only so many. */
const MOST_LISTED = 40;

function verdictOn(
  contest: Contest,
  verdict: Verdict['verdict'],
  claim: string,
  claimed?: Roll,
): Verdict {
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

export function uphold(contest: Contest, claim: string, claimed?: Roll): Command[] {
  return [verdictOn(contest, 'upheld', claim, claimed)];
}

/** A preview leaves out any earlier correction for the roll, so its difference also takes that back. */
export function keepTheStory(
  contest: Contest,
  claim: string,
  claimed: Roll,
  correction: Correction,
): Command[] {
  const { roll, recorded, present } = contest;
  const earlier = recorded.filter(({ entry }) => corrects(entry.command, roll.key));
  return [
    {
      ...verdictOn(contest, 'kept', claim, claimed),
      changed: correctionWords(correction, present),
      setAside: setAsideWords(earlier.slice(-1), present),
    },
    { type: 'Correct', why: 'contest', tie: roll.key, ...correction },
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
    changed: [...moved, ...correctionWords(difference(present, action.state), present)],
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

function correctionWords({ party, rations }: Correction, naming: Naming): string[] {
  const name = namesOf(naming);
  const lines = party.flatMap(({ who, dead, ...numbers }) => {
    const parts = [
      dead !== undefined && (dead ? 'dead' : 'alive'),
      numbers.exhaustion && `exhaustion ${signed(numbers.exhaustion)}`,
      numbers.hp && `hit points ${signed(numbers.hp)}`,
      numbers.hitDice && `Hit Dice ${signed(numbers.hitDice)}`,
      numbers.fortitudeDc && `Fortitude DC ${signed(numbers.fortitudeDc)}`,
    ].filter(Boolean);
    return parts.length > 0 ? `${name(who)}: ${parts.join(', ')}.` : [];
  });
  return rations ? [...lines, `Rations ${signed(rations)}.`] : lines;
}

function setAsideWords(setAside: readonly Pick<SetAside, 'entry'>[], naming: Naming): string[] {
  const lines = setAside.map(({ entry }) => entryWords(entry, naming).join(' ')).filter(Boolean);
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `And ${counted(more, 'other')}.`] : lines;
}
