import { refuse } from '../../base/refusal';
import { characterOf, requireAble } from '../../model/party/character';
import type { Seating } from '../../model/party/lineup';
import { bestAt } from '../../model/party/sheet';
import type { Claim } from '../../model/seats/messages';
import { holding, type Board, type BoardRole, type Places } from '../rule-set/board';
import type { Play } from '../state/play';
import type { JourneyState } from '../state/state';
import type { AnyChoice } from '../steps/step';

type AnyBoard = Board<AnyChoice['suggested']>;

export const TOO_LATE = 'The table has moved on since then, so that was left out.';

const takesOne = ({ takes }: BoardRole): boolean => takes === 'one' || takes === 'needed';

/** The claims on a choice that still count, oldest first. */
export function claimsOn({ journey }: JourneyState, { key, cast }: AnyChoice): Claim[] {
  return (journey.claims ?? []).filter((claim) => claim.key === key && cast.includes(claim.by));
}

/** Whoever keeps a role from everybody else. */
function keeperOf(
  state: JourneyState,
  choice: AnyChoice,
  board: AnyBoard,
  role: BoardRole,
): string | undefined {
  if (!takesOne(role)) return undefined;
  return (
    holding(board.read(choice.suggested).seating, role.id).find((id) =>
      board.fixed?.includes(id),
    ) ?? claimsOn(state, choice).find((claim) => claim.role === role.id)?.by
  );
}

export function claimRole(
  play: Play<JourneyState>,
  choice: AnyChoice,
  board: AnyBoard,
  { key, by, role: wished, shifts }: Claim,
): void {
  const { party } = play.state;
  requireAble(party, by, 'by');
  if (shifts && !board.read(choice.suggested).watch) refuse('There is no watch to claim.');
  const role = board.roles.find(({ id }) => id === wished);
  if (!role && (wished !== undefined || !shifts)) refuse('There is no such role.');
  if (role && board.fixed?.includes(by)) refuse('Your role cannot change just now.');
  const keeper = role && keeperOf(play.state, choice, board, role);
  if (keeper && keeper !== by)
    refuse(`${characterOf(party, keeper).name} was first to claim ${role.name}.`);
  const distinct = shifts && [...new Set(shifts)].sort();
  play.emit({ type: 'RoleClaimed', key, by, role: role?.id, name: role?.name, shifts: distinct });
}

/** The suggested answer, with everybody where they have asked to be and the others around them. */
export function withClaims(
  state: JourneyState,
  choice: AnyChoice,
  board: AnyBoard,
): AnyChoice['suggested'] {
  const claims = claimsOn(state, choice);
  const { seating, watch } = board.read(choice.suggested);
  return board.write(choice.suggested, {
    seating: reseated(state, board.roles, seating, claims),
    watch: watch && rewatched(watch, claims),
  });
}

/** Whoever only held a role by default changes places with the one who claims it. */
function reseated(
  { party }: JourneyState,
  roles: readonly BoardRole[],
  usual: Seating,
  claims: readonly Claim[],
): Seating {
  const [seating, claimed]: [Seating, Seating] = [{ ...usual }, {}];
  for (const { by, role: id } of claims) {
    const role = roles.find((each) => each.id === id);
    if (!role) continue;
    const [holder] = takesOne(role) ? holding(seating, role.id) : [];
    // Only somebody who has been away can find their claim taken.
    if (holder && holder in claimed) continue;
    if (holder) seating[holder] = seating[by] as string;
    seating[by] = claimed[by] = role.id;
  }
  for (const { id, takes, skills } of roles) {
    if (takes !== 'needed' || holding(seating, id).length > 0) continue;
    const free = party.filter((who) => who.id in seating && !(who.id in claimed));
    const best = bestAt(free, skills);
    if (best) seating[best.id] = id;
  }
  // Those who claimed come first, and so lead their groups.
  return { ...claimed, ...seating };
}

function rewatched(usual: string[][], claims: readonly Claim[]): Places['watch'] {
  const claimed = claims.filter(({ shifts }) => shifts);
  const isFree = (id: string): boolean => !claimed.some(({ by }) => by === id);
  const takers = usual.map((_, shift) =>
    claimed.filter(({ shifts }) => shifts?.includes(shift)).map(({ by }) => by),
  );
  const displaced = usual.flatMap((ids, shift) =>
    takers[shift]?.length ? ids.filter(isFree) : [],
  );
  return usual.map((ids, shift) => {
    if (takers[shift]?.length) return takers[shift];
    const left = ids.filter(isFree);
    return left.length > 0 ? left : displaced.splice(0, 1);
  });
}
