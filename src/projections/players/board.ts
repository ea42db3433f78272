import { openBoard, type OpenBoard } from '../../campaign/seats';
import { namesOf } from '../../campaign/words/entry-words';
import { holdersOf } from '../../engine/house/held';
import { holding } from '../../engine/rule-set/board';
import { claimsOn } from '../../engine/seats/claims';
import type { State } from '../../engine/state/state';
import { SHIFT_NAMES } from '../../model/seats/messages';

export interface PublicPlace {
  id: string;
  name: string;
  /** Whoever has not `claimed` it is only suggested. */
  holders: { id: string; name: string; claimed: boolean }[];
}

/** Who will hold each role and watch if the DM plays on now. */
export interface PublicBoard {
  title: string;
  roles: PublicPlace[];
  /** The rulebook's own roles, which are held beside the others. */
  house: PublicPlace[];
  watch: PublicPlace[];
}

function placesOn({ state, choice, board }: OpenBoard): PublicBoard {
  const { seating, watch = [] } = board.read(choice.suggested);
  const claimOf = new Map(claimsOn(state, choice).map((claim) => [claim.by, claim]));
  const held = (ids: string[], claimed: (id: string) => unknown): PublicPlace['holders'] =>
    ids.map((id) => ({ id, name: namesOf(state)(id), claimed: Boolean(claimed(id)) }));
  return {
    title: board.title,
    roles: board.roles.map(({ id, name }) => ({
      ...{ id, name },
      holders: held(
        holding(seating, id),
        (who) => claimOf.get(who)?.role === id || board.fixed?.includes(who),
      ),
    })),
    house: (state.journey.rulebook?.roles ?? []).map((role) => ({
      ...{ id: role.id, name: role.name },
      holders: held(
        holdersOf(state, role).map(({ id }) => id),
        () => true,
      ),
    })),
    watch: watch.map((ids, shift) => ({
      ...{ id: String(shift), name: `${SHIFT_NAMES[shift]} watch` },
      holders: held(ids, (who) => claimOf.get(who)?.shifts?.includes(shift)),
    })),
  };
}

export function publicBoard(state: State): PublicBoard | undefined {
  const open = openBoard(state);
  return open && placesOn(open);
}
