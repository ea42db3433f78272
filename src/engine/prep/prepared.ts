import { sameJson } from '../../base/copy';
import { LIMITS } from '../../base/limits';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { anniversary } from '../../model/calendar/anniversary';
import { thrown } from '../../model/dice/seeded';
import { onGrid } from '../../model/hex/grid';
import type { PrepCommand, Scene } from '../../model/prep/messages';
import { recurs, type Prepared, type PreparedPin } from '../../model/prep/prepared';
import { drawFromTable } from '../../model/tables/draw';
import { written } from '../../model/world/mentions';
import type { Play } from '../state/play';
import type { State } from '../state/state';
import { useRows } from '../steps/encounter';
import { askChoice } from '../steps/step';
import { cueKey, type PreparedChoice, type SceneChoice } from './cues';

export function requirePrepared({ prepared }: State, id: number): Prepared {
  return prepared.find((each) => each.id === id) ?? refuse('There is no such prepared event.');
}

export function savePrepared(play: Play, command: Of<PrepCommand, 'SavePrepared'>): void {
  const { state } = play;
  const { prepared: form, id = state.lastPrepared + 1 } = command;
  const before = command.id === undefined ? undefined : requirePrepared(state, id);
  if (!before && state.prepared.length >= LIMITS.prepared)
    refuse(`A campaign can have at most ${LIMITS.prepared} prepared events.`);
  const { pin } = form;
  const grid = pin.at === 'hex' && state.grids?.find(({ id }) => id === pin.grid);
  if (pin.at === 'hex' && !(grid && onGrid(grid, pin.hex)))
    refuse('That grid has no such hex.', 'prepared.pin.hex');
  const [aloud, secrets] = [written(form.aloud, state), written(form.secrets, state)];
  const repinned = !sameJson(before?.pin, form.pin);
  play.emit({ type: 'PreparedSaved', prepared: { ...form, id, aloud, secrets }, repinned });
}

/** Brings on each event that is waiting at a pin to which the party has now come. */
export function meetPrepared(play: Play, isHere: (pin: PreparedPin) => boolean): void {
  const ids = play.state.prepared.flatMap(({ id, pin, over, dueOn }) =>
    !over && dueOn === undefined && isHere(pin) ? id : [],
  );
  if (ids.length > 0) play.emit({ type: 'PreparedMet', ids });
}

/** How the keys of all of an event's questions begin. */
export function preparedKeys(id: number): string {
  return cueKey('prepared', id, '');
}

export function askAboutPrepared(prepared: Prepared): PreparedChoice {
  const key = preparedKeys(prepared.id) + prepared.times;
  return { ...askChoice(key, { topic: 'prepared', verdict: 'run' } as const), prepared };
}

export function askAboutScene(scene: Scene): SceneChoice {
  return { ...askChoice(scene.key, { topic: 'scene' } as const), scene };
}

export function settlePrepared(
  play: Play,
  { verdict, days = 1 }: PreparedChoice['suggested'],
  { key: asked, prepared }: PreparedChoice,
): void {
  const { state } = play;
  const { id, title, aloud, secrets, table } = prepared;
  if (verdict === 'postpone')
    return play.emit({ type: 'PreparedPostponed', id, title, until: state.today + days });
  const key = `${asked}/scene`;
  const settled = { id, key, title, again: comesAgain(state, prepared) };
  if (verdict === 'skip') return play.emit({ type: 'PreparedSkipped', ...settled });
  const [drawn, dice] =
    table === undefined
      ? []
      : thrown(play, key, 0, (roll) => ({ ...drawFromTable(state.tables, table, roll), table }));
  play.emit({ type: 'PreparedRun', ...settled, aloud, secrets, drawn, thrown: dice });
  useRows(play, drawn);
}

/** A yearly one that was called for ahead of its date still comes on it. */
function comesAgain({ reckoning, today }: State, { pin, from }: Prepared): number | undefined {
  if (!recurs(pin)) return undefined;
  const due = pin.at === 'date' ? anniversary(reckoning, pin.day, from) : Infinity;
  return due <= today ? due + 1 : from;
}

export function endScene(
  play: Play,
  { stay }: SceneChoice['suggested'],
  { scene: { key, title } }: SceneChoice,
): void {
  play.emit({ type: 'SceneEnded', key, title });
  if (stay && play.state.passing) play.emit({ type: 'PassingStopped' });
}
