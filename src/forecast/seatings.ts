import { groundNow } from '../campaign/queries/stock';
import { ruleSet } from '../campaign/registry';
import { candidates } from '../engine/party/traits';
import type { Phase } from '../engine/rule-set/conduct';
import type { JourneyState } from '../engine/state/state';
import type { Character } from '../model/party/character';
import type { Seating } from '../model/party/lineup';
import { bestSkill, bonusOf } from '../model/party/sheet';
import { isOff } from '../model/rulebook/rulebook';

/** How many of each arrangement's fillings are worth playing out. */
const BEST_FEW = 3;

/** The journey's phases, with the roles and the skills that its rulebook has. */
export function phasesOf({ journey }: JourneyState): Phase[] {
  return ruleSet(journey.rules).conduct.phases.map((phase) => {
    const open = Object.entries(phase.roles).filter(
      ([, { part }]) => !part || !isOff(journey, part),
    );
    const roles = Object.fromEntries(
      open.map(([id, role]) => [
        id,
        { ...role, skills: journey.rulebook?.skills?.[id] ?? role.skills },
      ]),
    );
    const arrangements = phase.arrangements
      .filter(({ others }) => others in roles)
      .map(({ seats, others }) => ({ seats: seats.filter((seat) => seat in roles), others }));
    return { ...phase, roles, arrangements };
  });
}

/** Ways to fill a phase's roles that look good on paper, for the forecast to try. */
export function promisingSeatings(state: JourneyState, phase: Phase): Seating[] {
  const fixed = phase.fixed?.(state) ?? {};
  const free = candidates(state, groundNow(state)).filter(({ id }) => !fixed[id]);
  const found = phase.arrangements.flatMap(({ seats, others }) => {
    const open = seats.filter((role) => !Object.values(fixed).includes(role)).slice(0, free.length);
    return fillings(phase, open, free)
      .sort((a, b) => b.merit - a.merit)
      .slice(0, BEST_FEW)
      .map(({ seating }) => ({
        ...Object.fromEntries(free.map(({ id }) => [id, others])),
        ...seating,
        ...fixed,
      }));
  });
  return [...new Map(found.map((seating) => [JSON.stringify(seating), seating])).values()];
}

function fillings(
  phase: Phase,
  seats: string[],
  free: Character[],
): { seating: Seating; merit: number }[] {
  const [role, ...rest] = seats;
  if (role === undefined) return [{ seating: {}, merit: 0 }];
  const skills = phase.roles[role]?.skills ?? [];
  const merit = (who: Character): number => bonusOf(who, bestSkill(who, skills));
  const ablest = free.toSorted((a, b) => merit(b) - merit(a)).slice(0, seats.length + 1);
  return ablest.flatMap((who) =>
    fillings(
      phase,
      rest,
      free.filter((each) => each !== who),
    ).map((others) => ({
      seating: { ...others.seating, [who.id]: role },
      merit: others.merit + merit(who),
    })),
  );
}

/** Gives a character a role. Whoever held a single one takes theirs in exchange. */
export function reseated(phase: Phase, seating: Seating, who: string, role: string): Seating {
  const holder =
    phase.roles[role]?.single && Object.keys(seating).find((id) => seating[id] === role);
  const next = { ...seating };
  if (holder) {
    const own = seating[who];
    if (own) next[holder] = own;
    else delete next[holder];
  }
  return { ...next, [who]: role };
}
