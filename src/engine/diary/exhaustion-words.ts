import type { Of } from '../../base/message';
import type { Cause, PartyEvent } from '../../model/party/events';
import { DEADLY_EXHAUSTION } from '../../model/party/exhaustion';
import { spelt, was, type Said, type Pen } from './pen';

/** The level of exhaustion that somebody has come to. */
export interface Level {
  who: string;
  to: number;
}

export type ExhaustionFact =
  (Level & { kind: 'tired'; cause: Cause }) | (Level & { kind: 'eased' });

/** A correction is told as a correction, and is no fact of the day. */
export function exhaustionFact({
  who,
  by,
  to,
  cause,
}: Of<PartyEvent, 'ExhaustionChanged'>): ExhaustionFact | null {
  if (cause === 'correction') return null;
  return by > 0 ? { kind: 'tired', who, to, cause } : { kind: 'eased', who, to };
}

/** Each character once, at the last level reached. */
function latest(levels: readonly Level[]): Level[] {
  return [...new Map(levels.map((level) => [level.who, level])).values()];
}

const whoOf = (levels: readonly Level[]): string[] => levels.map(({ who }) => who);

/** What `cause` did to the party. */
export function wornDown(pen: Pen, cause: string, levels: readonly Level[]): Said {
  const reached = latest(levels);
  const spent = pen.names(whoOf(reached.filter(({ to }) => to >= DEADLY_EXHAUSTION)));
  const living = reached.filter(({ to }) => to < DEADLY_EXHAUSTION);
  const worn = wearied(pen, cause, living);
  if (!spent) return worn;
  return [
    worn,
    `${worn ? 'it' : cause} was more than ${spent === 'everyone' ? 'anyone' : spent} could bear`,
  ];
}

function wearied(pen: Pen, cause: string, worn: readonly Level[]): string | null {
  if (worn.length === 0) return null;
  const names = pen.names(whoOf(worn));
  const [{ to }] = worn as [Level];
  if (to > 1 && worn.every((level) => level.to === to)) {
    const count = spelt(to, 'level');
    return pen.vary('worn to', [
      `${cause} brought ${names} to ${count} of exhaustion`,
      `${cause} left ${names} with ${count} of exhaustion`,
      `${cause} wore ${names} down to ${count} of exhaustion`,
    ]);
  }
  const told = pen.vary('worn', [
    `${cause} left ${names} exhausted`,
    `${cause} drained ${names}`,
    `${cause} wore ${names} out`,
    `${cause} took its toll on ${names}`,
    `${cause} left ${names} bone-weary`,
  ]);
  const worst = worstOff(pen, worn);
  return worst ? `${told}; ${worst}` : told;
}

/** Whoever is most exhausted, if that is more than one level. */
function worstOff(pen: Pen, living: readonly Level[]): string | null {
  const most = Math.max(...living.map(({ to }) => to));
  if (most < 2) return null;
  const names = pen.names(whoOf(living.filter(({ to }) => to === most)));
  return most === DEADLY_EXHAUSTION - 1
    ? `${was(names)} now close to death`
    : `${was(names)} now at ${spelt(most, 'level')} of exhaustion`;
}

/** "Ash had recovered, while Bree was on the mend", or null if nobody had. */
export function recovery(pen: Pen, levels: readonly Level[]): string | null {
  const eased = latest(levels);
  const well = pen.names(whoOf(eased.filter(({ to }) => to === 0)));
  const better = pen.names(whoOf(eased.filter(({ to }) => to > 0)));
  const clauses = [
    well &&
      pen.vary('well', [`${well} had recovered`, `${was(well)} fit again`, `${was(well)} rested`]),
    better && pen.vary('better', [`${was(better)} on the mend`, `${was(better)} less weary`]),
  ].filter(Boolean);
  return clauses.join(', while ') || null;
}
