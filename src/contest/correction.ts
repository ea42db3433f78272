import type { Of } from '../base/message';
import { signed } from '../base/phrases';
import { stateAfter } from '../campaign/action';
import { namesOf, type Naming } from '../campaign/words/entry-words';
import type { CoreCommand } from '../engine/state/core-commands';
import type { State } from '../engine/state/state';

export type Correction = Pick<Of<CoreCommand, 'Correct'>, 'party' | 'rations'>;
type Change = Correction['party'][number];

const NUMBERS = ['hp', 'hitDice', 'exhaustion', 'fortitudeDc'] as const;

/** The correction that takes the party from one state to another. */
export function difference(from: State, to: State): Correction {
  const party = from.party.flatMap((was) => {
    const now = to.party.find(({ id }) => id === was.id) ?? was;
    const change: Change = { who: was.id };
    for (const part of NUMBERS) {
      if (now[part] !== was[part]) change[part] = now[part] - was[part];
    }
    // Less exhaustion would by itself revive somebody who is dead either way.
    if (now.dead !== was.dead || (now.dead && change.exhaustion)) change.dead = now.dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  return { party, rations: to.rations - from.rations };
}

export function isBlank({ party, rations }: Correction): boolean {
  return party.length === 0 && !rations;
}

/** What a correction would really change, once it is clamped, in words. */
export function effectWords(state: State, { party, rations }: Correction): string[] {
  return differenceWords(
    state,
    stateAfter(state, [{ type: 'Correct', why: 'contest', party, rations }]),
  );
}

export function differenceWords(from: State, to: State): string[] {
  const { party, rations } = difference(from, to);
  const lines = party.map((change) => changeLine(change, from));
  return rations ? [...lines, `Rations ${signed(rations)}.`] : lines;
}

function changeLine({ who, dead, ...numbers }: Change, naming: Naming): string {
  const parts = [
    dead !== undefined && (dead ? 'dead' : 'alive'),
    numbers.exhaustion && `exhaustion ${signed(numbers.exhaustion)}`,
    numbers.hp && `hit points ${signed(numbers.hp)}`,
    numbers.hitDice && `Hit Dice ${signed(numbers.hitDice)}`,
    numbers.fortitudeDc && `Fortitude DC ${signed(numbers.fortitudeDc)}`,
  ];
  return `${namesOf(naming)(who)}: ${parts.filter(Boolean).join(', ')}.`;
}

/** The correction that the DM gave when the claim was worth `was`, now that it is worth `now`. */
export function adjusted(given: Correction, was: Correction, now: Correction): Correction {
  const all = [given, was, now];
  const ids = new Set(all.flatMap(({ party }) => party.map(({ who }) => who)));
  const party = [...ids].flatMap((who) => {
    const [own, from, to] = all.map(({ party }) => party.find((each) => each.who === who));
    const change: Change = { who };
    for (const part of NUMBERS) {
      const amount = adjustedAmount(own?.[part], from?.[part], to?.[part]);
      if (amount) change[part] = amount;
    }
    const dead = from?.dead === to?.dead ? own?.dead : to?.dead;
    if (dead !== undefined) change.dead = dead;
    return Object.keys(change).length > 1 ? [change] : [];
  });
  return { party, rations: adjustedAmount(given.rations, was.rations, now.rations) };
}

/** The DM's own edit is kept while there is something to mend, but never turns a gain into a loss. */
function adjustedAmount(given = 0, was = 0, now = 0): number {
  if (was === now) return given;
  if (now === 0) return 0;
  const amount = given + now - was;
  return amount * now > 0 || amount * given > 0 ? amount : 0;
}
