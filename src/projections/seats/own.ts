import { signed } from '../../base/phrases';
import { rollIn, type Entry } from '../../campaign/entry';
import { groundNow } from '../../campaign/queries/stock';
import { openBoard, type OpenBoard } from '../../campaign/seats';
import { candidates } from '../../engine/party/traits';
import type { State } from '../../engine/state/state';
import type { Roll } from '../../model/dice/roll';
import { bestSkill, bonusOf, SKILLS, type Skill } from '../../model/party/sheet';
import { withoutHidden } from '../journal/chronicle/hidden';
import { awaitedRoll, playersRolls, type AwaitedRoll } from '../players/awaited';
import { opaque, publicRoll, type PublicRoll } from '../players/rolls';

/** The campaign as one seat is served from it. `salt` is secret, and new after every undo. */
export interface Sitting {
  state: State;
  recent: readonly Entry[];
  salt: string;
  who: string;
}

interface RoleOffer {
  /** "Survival +5" */
  bonus: string | null;
  /** Whether all but its first holder only help. */
  group: boolean;
}

export interface OwnRoll {
  ask: string;
  title: string;
  sides: number;
  /** Null for one that the players may not see. */
  seen: PublicRoll | null;
  challenged: boolean;
}

/** All that one seat is sent besides the players' view. */
export interface OwnView {
  rolls: (AwaitedRoll & { ask: string })[];
  /** `offers` goes by the id of a role on the board. */
  claim?: { ask: string; fixed: boolean; offers: Record<string, RoleOffer>; watch: string | null };
  /** Newest first. */
  made: OwnRoll[];
  diary: { ask: string; lines: string[] };
}

const MOST_MADE = 8;

export function askFor({ salt, who }: Sitting, what: string, key: string | number): string {
  return opaque(salt, who, what, key);
}

/** The latest rolls that this player knows of: those that the table saw, and those that they sent. */
export function rollsKnown({ state, recent, who }: Sitting): { roll: Roll; seen?: PublicRoll }[] {
  const known = [];
  for (const entry of withoutHidden(recent, state).toReversed()) {
    const roll = rollIn(entry);
    if (roll?.who !== who) continue;
    const seen = publicRoll(roll, entry.day, state);
    if (seen ?? ('by' in entry.command && entry.command.by === who)) known.push({ roll, seen });
    if (known.length === MOST_MADE) break;
  }
  return known;
}

/** Today's diary lines, as they were sent. */
export function linesToday({ state, recent, who }: Sitting): string[] {
  return recent.flatMap(({ command, day }) =>
    command.type === 'WriteNote' && command.by === who && day === state.today ? command.text : [],
  );
}

function claimFor(sitting: Sitting, { state, choice, board }: OpenBoard): OwnView['claim'] {
  const { who } = sitting;
  const sheet = candidates(state, groundNow(state)).find(({ id }) => id === who);
  if (!sheet) return undefined;
  const bonusAt = (skills: readonly Skill[] = []): string | null => {
    const skill = skills.length > 0 && bestSkill(sheet, skills);
    return skill ? `${SKILLS[skill].name} ${signed(bonusOf(sheet, skill))}` : null;
  };
  const offers: Record<string, RoleOffer> = {};
  for (const role of board.roles) {
    offers[role.id] = {
      bonus: bonusAt(role.skills),
      group: role.takes === 'group',
    };
  }
  for (const { id, skills } of state.journey.rulebook?.roles ?? [])
    offers[id] = { bonus: bonusAt(skills), group: true };
  return {
    ask: askFor(sitting, 'claim', choice.key),
    fixed: board.fixed?.includes(who) ?? false,
    offers,
    watch: bonusAt(board.watchSkills),
  };
}

export function ownView(sitting: Sitting): OwnView {
  const { state, who } = sitting;
  const open = openBoard(state);
  const claim = open && claimFor(sitting, open);
  return {
    rolls: playersRolls(state)
      .filter((roll) => roll.who === who)
      .map((roll) => ({ ...awaitedRoll(roll, state), ask: askFor(sitting, 'roll', roll.key) })),
    ...(claim && { claim }),
    made: rollsKnown(sitting).map(({ roll, seen = null }) => ({
      ask: askFor(sitting, 'made', roll.key),
      title: seen?.title ?? (roll.skill ? SKILLS[roll.skill].name : 'A roll'),
      sides: roll.sides,
      seen,
      challenged: state.challenges?.some(({ key }) => key === roll.key) ?? false,
    })),
    diary: { ask: askFor(sitting, 'diary', state.today), lines: linesToday(sitting) },
  };
}
