import { requireNamed, findNamed } from '../../base/fields';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { thrown } from '../../model/dice/seeded';
import { adventurers, idsOf } from '../../model/party/character';
import type { Leg } from '../../model/route/leg';
import { drawFromTable, type Draw } from '../../model/tables/draw';
import { unspared } from '../party/traits';
import type { CoreCommand } from '../state/core-commands';
import type { Play } from '../state/play';
import { openEncounter, type Encounter, type JourneyState } from '../state/state';
import { keyOf } from './ask';

interface Meeting extends Pick<Encounter, 'when' | 'cause'> {
  what: string;
  leg: Leg;
}

/** Begins an encounter, and draws it from the leg's table if there is one. */
export function beginEncounter(
  play: Play<JourneyState>,
  { what, when, cause, leg }: Meeting,
): void {
  const { journey, tables } = play.state;
  const key = keyOf(journey, what);
  const wanted = when === 'night' ? (leg.nightTable ?? leg.dayTable) : leg.dayTable;
  const table = wanted === undefined ? null : (findNamed(tables, wanted)?.name ?? null);
  play.emit({ type: 'EncounterBegan', key, when, cause, table });
  if (table !== null) drawEncounter(play, key, 0, table);
}

export function surpriseParty(play: Play<JourneyState>, on: Leg): void {
  const who = idsOf(unspared(play, adventurers(play.state.party), 'neverSurprised', on));
  if (who.length > 0) play.emit({ type: 'Surprised', who });
}

export function drawAgain(play: Play, again: Of<CoreCommand, 'DrawEncounter'>): void {
  const { tables } = play.state;
  const encounter = openEncounter(play.state);
  if (encounter?.key !== again.key) return refuse('That encounter is over.');
  const name = again.table ?? encounter.table ?? refuse('Choose a table.', 'table');
  const table = requireNamed(tables, name, 'table');
  if (again.row !== undefined && !table.rows[again.row])
    refuse('The table has no such row.', 'row');
  drawEncounter(
    play,
    again.key,
    encounter.drawn ? encounter.drawn.attempt + 1 : 0,
    table.name,
    again.row,
  );
}

export function drawEncounter(
  play: Play,
  key: string,
  attempt: number,
  table: string,
  picked?: number,
): void {
  const [drawn, dice] = thrown(play, key, attempt, (roll) =>
    drawFromTable(play.state.tables, table, roll, picked),
  );
  play.emit({
    type: 'EncounterDrawn',
    table,
    ...drawn,
    picked: picked !== undefined,
    thrown: dice,
  });
}

/** Once a draw has really come, its once-only rows are spent. */
export function useRows(play: Play, drawn: Draw | null | undefined): void {
  if (drawn?.once) play.emit({ type: 'RowsUsed', rows: drawn.once });
}
