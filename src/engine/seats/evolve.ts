import { copyOf } from '../../base/copy';
import type { SeatEvent } from '../../model/seats/messages';
import type { State } from '../state/state';

export function closeChallenge(state: State, key: string): void {
  const open = state.challenges?.filter((each) => each.key !== key);
  if (open?.length) state.challenges = open;
  else if (open) delete state.challenges;
}

export function evolveSeats(state: State, event: SeatEvent): void {
  const { journey } = state;
  switch (event.type) {
    case 'RoleClaimed': {
      if (!journey) return;
      const { key, by } = event;
      const claims = journey.claims?.filter((each) => each.key === key) ?? [];
      const old = claims.find((each) => each.by === by);
      const { role = old?.role, shifts = old?.shifts } = event;
      const claim = copyOf({ key, by, role, shifts });
      // A new role goes to the back of the line. A new watch keeps its place.
      journey.claims =
        old && old.role === role
          ? claims.with(claims.indexOf(old), claim)
          : [...claims.filter((each) => each !== old), claim];
      return;
    }
    case 'RollChallenged': {
      const { key, by, text, advantage, bonus, faces } = event;
      closeChallenge(state, key);
      const challenge = copyOf({ key, by, text, advantage, bonus, faces });
      state.challenges = [...(state.challenges ?? []), challenge];
      return;
    }
    case 'ChallengeDismissed':
      return closeChallenge(state, event.key);
  }
}
