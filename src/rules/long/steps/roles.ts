import { listedNames } from '../../../base/phrases';
import { refuse } from '../../../base/refusal';
import { holdRoles } from '../../../engine/house/held';
import { candidates } from '../../../engine/party/traits';
import { keyOf } from '../../../engine/steps/ask';
import { spendLineup, lostGuide } from '../../../engine/steps/shared-steps';
import type { ChoiceOf } from '../../../engine/steps/step';
import { rationsFor } from '../../../engine/stores/needs';
import {
  adventurers,
  characterOf,
  idsOf,
  requireAble,
  type Character,
  type Party,
} from '../../../model/party/character';
import type { Seating } from '../../../model/party/lineup';
import { bestAt } from '../../../model/party/sheet';
import { isOff, type Governed } from '../../../model/rulebook/rulebook';
import { roleSchema, type LongAnswer, type Duty, type Role, type Roles } from '../state/messages';
import type { LongStep, LongState } from '../state/progress';
import { groundAhead, legAhead } from '../state/schedule';
import { DUTIES, skillsOf } from '../state/terms';
import { planRest } from './rest-plan';

export const ROLE_NAMES: Record<Role, string> = {
  guide: 'Guide',
  lookout: 'Look-out',
  scout: 'Scout',
  huntsman: 'Huntsman',
  'huntsman/lookout': 'Huntsman, Look-out meanwhile',
  'huntsman/scout': 'Huntsman, Scout meanwhile',
};

/** The roles on offer. With no food to count, nobody hunts. */
export function rolesOpen(under: Governed): Role[] {
  return roleSchema.options.filter((role) => !(isOff(under, 'food') && isHuntsman(role)));
}

export const ROLES_PHASE = 'long.roles';

/** From this size up, everybody holds a role. */
const FULL_PARTY = 4;

export interface RolesChoice extends ChoiceOf<LongAnswer<'roles'>> {
  leg: number;
  /** Roles that cannot change now: the Guide's, and everybody's in the middle of a leg. */
  fixed: Roles;
  everybodyNeedsOne: boolean;
}

/** Restocking ends the hunger at once. */
export function hungry({ rations, journey }: LongState): boolean {
  const { ranOut, gleaned = 0 } = journey.progress;
  return ranOut && rations <= gleaned && !isOff(journey, 'food');
}

/** A character's role. Whoever takes over as Guide leaves their own behind. */
export function roleOf({ journey }: LongState, id: string): Role | undefined {
  if (id === journey.guide) return 'guide';
  const role = journey.progress.roles[id];
  return role === 'guide' && journey.guide !== null ? undefined : role;
}

export function isHuntsman(role: Role | undefined): role is Role & `huntsman${string}` {
  return role?.startsWith('huntsman') ?? false;
}

export function dutyOf(state: LongState, id: string): Duty | undefined {
  return dutyIn(state, roleOf(state, id));
}

function dutyIn(state: LongState, role: Role | undefined): Duty | undefined {
  if (!isHuntsman(role)) return role;
  return hungry(state) ? 'huntsman' : (role.split('/')[1] as Duty | undefined);
}

export function roleNow(state: LongState, id: string): string | undefined {
  // Until roles are taken, those in the progress are only the last journey's.
  if (state.journey.progress.rolesLeg === null) return undefined;
  const [duty, role] = [dutyOf(state, id), roleOf(state, id)];
  return duty ? DUTIES[duty].name : role && ROLE_NAMES[role];
}

export function roleWarnings(state: LongState, roles: Roles): string[] {
  const { rations, journey } = state;
  const held = Object.values(roles);
  const needed = journey.legs.reduce(
    (sum, leg, index) => sum + (journey.progress.left[index] ?? 0) * rationsFor(state, [leg]),
    0,
  );
  return [
    !held.some((role) => dutyIn(state, role) === 'lookout') && 'Nobody is the Look-out.',
    rations < needed &&
      !held.some(isHuntsman) &&
      `The rations will not last (${rations} of ${needed}), and nobody is the Huntsman.`,
  ].filter((warning) => typeof warning === 'string');
}

/** For a leg that has lost every Look-out that it began with. A new leg warns where its roles are taken. */
export function lookoutWarning(state: LongState): string | undefined {
  const { progress } = state.journey;
  if (legAhead(progress) !== progress.rolesLeg) return undefined;
  if (adventurers(state.party).some(({ id }) => dutyOf(state, id) === 'lookout')) return undefined;
  const lost = state.party.filter(({ id }) => dutyIn(state, progress.roles[id]) === 'lookout');
  if (lost.length === 0) return undefined;
  const names = listedNames(lost);
  return `Nobody is the Look-out in place of ${names}. Roles change only where a new leg begins.`;
}

export const roles: LongStep<RolesChoice> = {
  rank: 12,
  choice(state) {
    if (lostGuide(state)) return null;
    const { journey, party } = state;
    const leg = legAhead(journey.progress);
    const able = adventurers(party);
    const everybodyNeedsOne = able.length >= FULL_PARTY;
    const newLeg = leg !== journey.progress.rolesLeg;
    if (!newLeg && !(everybodyNeedsOne && able.some(({ id }) => !roleOf(state, id)))) return null;
    const held = heldRoles(state, able);
    const guide: Roles = journey.guide === null ? {} : { [journey.guide]: 'guide' };
    return {
      kind: 'choice',
      // A leg's roles are the same question on whatever day the party reaches it.
      key: newLeg ? `${journey.number}/0/roles/${leg + 1}` : keyOf(journey, 'roles'),
      topic: 'roles',
      pause: true,
      cast: idsOf(able),
      suggested: {
        topic: 'roles',
        roles: newLeg ? suggestedRoles(state) : completed(journey, able, held),
      },
      leg,
      fixed: newLeg ? guide : held,
      everybodyNeedsOne,
    };
  },
  chosen(play, answer, choice) {
    const { leg } = choice;
    const newLeg = leg !== play.state.journey.progress.rolesLeg;
    requireLegalRoles(play.state.party, answer.roles, choice);
    play.emit({ type: 'RolesTaken', leg, roles: answer.roles });
    if (answer.held) holdRoles(play, answer.held);
    planRest(play, answer.restAfter);
    if (newLeg) spendLineup(play, ROLES_PHASE);
  },
  refit: (state, { roles, restAfter }) => ({
    topic: 'roles',
    roles: refitted(state, roles),
    restAfter,
  }),
  // The Guide can be lost with this question still open.
  next: ({ state }) => (lostGuide(state) ? 'newGuide' : 'meal'),
};

export function requireLegalRoles(
  party: Party,
  wished: Roles,
  { fixed, cast, everybodyNeedsOne }: RolesChoice,
): void {
  const nameOf = (id: string): string => characterOf(party, id).name;
  for (const id of Object.keys(wished)) requireAble(party, id, `answer.roles.${id}`);
  for (const [id, role] of Object.entries(fixed)) {
    if (wished[id] === role) continue;
    const why =
      role === 'guide'
        ? 'is the Guide for the whole journey'
        : 'can change role only where a new leg begins';
    refuse(`${nameOf(id)} ${why}.`, `answer.roles.${id}`);
  }
  const guides = cast.filter((id) => wished[id] === 'guide');
  if (guides.length === 0) refuse('The party needs a Guide.', 'answer.roles');
  if (guides.length > 1) refuse('There can be only one Guide.', 'answer.roles');
  const idle = cast.find((id) => !wished[id]);
  if (idle && everybodyNeedsOne) {
    refuse(
      `${nameOf(idle)} needs a role: in a party of four or more, everybody has one.`,
      `answer.roles.${idle}`,
    );
  }
}

/** The roles to suggest where a leg begins. */
export function suggestedRoles(state: LongState): Roles {
  return refitted(state, state.lineup[ROLES_PHASE] ?? heldRoles(state, adventurers(state.party)));
}

function refitted(state: LongState, wished: Seating): Roles {
  const { guide } = state.journey;
  const able = candidates(state, groundAhead(state));
  const leader = guide ?? able.find(({ id }) => wished[id] === 'guide')?.id;
  const kept: Roles = {};
  for (const { id } of able) {
    const role = rolesOpen(state.journey).find((each) => each === wished[id] && each !== 'guide');
    if (id === leader) kept[id] = 'guide';
    else if (role) kept[id] = role;
  }
  return completed(state.journey, able, kept);
}

function heldRoles(state: LongState, able: readonly Character[]): Roles {
  return Object.fromEntries(
    able.flatMap(({ id }) => {
      const role = roleOf(state, id);
      return role ? [[id, role]] : [];
    }),
  );
}

/** Fills the roles that are missing with whoever is best at them. The Scout is given up first. */
function completed(under: Governed, able: readonly Character[], held: Roles): Roles {
  const filled = { ...held };
  const idle = (): Character[] => able.filter(({ id }) => !filled[id]);
  const lacks = (duty: Duty): boolean =>
    !Object.values(filled).some((role) => role.startsWith(duty));
  if (lacks('guide')) {
    const guide =
      bestAt(idle(), skillsOf(under, 'guide')) ?? bestAt(able, skillsOf(under, 'guide'));
    if (guide) filled[guide.id] = 'guide';
  }
  // A small party that has left somebody without a role meant to.
  if (Object.keys(held).length > 0 && able.length < FULL_PARTY) return filled;
  for (const duty of ['lookout', 'huntsman', 'scout'] as const) {
    if (duty === 'huntsman' && isOff(under, 'food')) continue;
    const best = lacks(duty) ? bestAt(idle(), skillsOf(under, duty)) : undefined;
    if (best) filled[best.id] = duty;
  }
  for (const { id } of idle()) filled[id] = 'scout';
  return filled;
}
