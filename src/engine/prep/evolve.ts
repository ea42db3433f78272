import { copyOf, withAt } from '../../base/copy';
import type { PrepEvent } from '../../model/prep/messages';
import type { Prepared } from '../../model/prep/prepared';
import type { State } from '../state/state';

/** The party was at the place where it has been staying until this very day. */
export function leavePlace(state: State): void {
  const { staying: page, visits, today: day } = state;
  if (page === undefined) return;
  state.visits = { ...visits, [page]: { times: visits?.[page]?.times ?? 0, day } };
  delete state.staying;
}

export function evolvePrep(state: State, event: PrepEvent): void {
  const { today, journey } = state;
  function change(ids: readonly number[], how: (event: Prepared) => Partial<Prepared>): void {
    state.prepared = state.prepared.map((each) =>
      ids.includes(each.id) ? copyOf({ ...each, ...how(each) }) : each,
    );
  }
  switch (event.type) {
    case 'PreparedSaved': {
      const index = state.prepared.findIndex(({ id }) => id === event.prepared.id);
      const { times = 0, last, from = today, dueOn, over } = state.prepared[index] ?? {};
      const fate = event.repinned ? { from: today } : { from, dueOn, over };
      const saved = copyOf({ ...event.prepared, times, last, ...fate });
      state.prepared = withAt(state.prepared, index, saved);
      state.lastPrepared = Math.max(state.lastPrepared, saved.id);
      return;
    }
    case 'PreparedRemoved':
      state.prepared = state.prepared.filter(({ id }) => id !== event.id);
      return;
    case 'PreparedMet':
      return change(event.ids, () => ({ dueOn: today, over: undefined }));
    case 'PreparedPostponed':
      return change([event.id], () => ({ dueOn: event.until }));
    case 'PreparedSkipped':
    case 'PreparedRun': {
      const { again, type } = event;
      change([event.id], ({ times, from }) => ({
        times: times + 1,
        last: { how: type === 'PreparedRun' ? 'run' : 'skipped', day: today },
        dueOn: undefined,
        from: again ?? from,
        over: again === undefined || undefined,
      }));
      if (event.type === 'PreparedSkipped') return;
      const { key, title, aloud, secrets, drawn } = event;
      state.scene = copyOf({ key, title, aloud, secrets, drawn });
      return;
    }
    case 'SceneEnded':
      delete state.scene;
      return;
    case 'PassingStopped':
      delete state.passing;
      return;
    case 'PlaceReached': {
      const { page, stop, stays, offer } = event;
      const times = (state.visits?.[page]?.times ?? 0) + 1;
      state.visits = { ...state.visits, [page]: { times, day: today } };
      if (stays) state.staying = page;
      if (stop && journey) journey.stops = [...(journey.stops ?? []), stop.id];
      if (offer) state.offer = copyOf({ key: offer, page, mile: stop?.mile });
      else delete state.offer;
      return;
    }
    case 'PlaceLeft':
      return leavePlace(state);
    case 'OffersTaken':
      delete state.offer;
      if (event.nights > 0) for (const character of state.party) character.sleepless = null;
      return;
    case 'RowsUsed':
      for (const { table: name, text } of event.rows) {
        const at = state.tables.findIndex((table) => table.name === name);
        const table = state.tables[at];
        const index = table?.rows.findIndex((row) => row.once && !row.used && row.text === text);
        const row = table?.rows[index ?? -1];
        if (!table || !row) continue;
        const rows = table.rows.map((each) => (each === row ? { ...row, used: true } : each));
        state.tables = state.tables.with(at, copyOf({ ...table, rows }));
      }
      return;
    case 'Reworded':
      state.reworded = { ...state.reworded, [event.key]: copyOf(event.told) };
  }
}
