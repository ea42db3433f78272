import { trueHex } from '../../model/hex/exploration';
import { tidyMiles } from '../../model/route/leg';
import { pageById } from '../../model/world/directory';
import type { PauseChoice } from '../prep/cues';
import { reachPlace } from '../prep/places';
import { meetPrepared } from '../prep/prepared';
import type { Play } from '../state/play';
import type { State } from '../state/state';
import { askChoice } from '../steps/step';
import { isPinnedTo } from './contents';
import { enterHexes, exploringNow } from './moving';

/** Brings on the next thing in the hex where the party has paused. False once there is no more. */
export function searchHex(play: Play): boolean {
  const { state } = play;
  if (!state.journey?.exploring?.pause) return false;
  const now = exploringNow(state);
  const [page] = now.pause?.places ?? [];
  if (page !== undefined) {
    play.emit({ type: 'PlaceFound', page });
    const place = pageById(state, page);
    if (place) reachPlace(play, place);
    return true;
  }
  if (now.pause?.searched) return false;
  play.emit({ type: 'HexSearched' });
  if (now.pause?.why !== 'barred')
    meetPrepared(play, (pin) => isPinnedTo(pin, now.on, trueHex(now)));
  return true;
}

/** Once the hex has given up what it holds, the DM may turn the party or end its day. */
export function askAboutPause({ journey }: State): PauseChoice | null {
  const pause = journey?.exploring?.pause;
  if (!pause?.searched) return null;
  return {
    ...askChoice(pause.key, { topic: 'pause', halt: pause.why !== 'keyed' } as const),
    why: pause.why,
  };
}

export function endPause(play: Play, halt: boolean): void {
  if (!play.state.journey?.exploring?.pause) return;
  const { on: grid, into, pause } = exploringNow(play.state);
  play.emit({ type: 'PauseEnded', halt });
  if (!halt) return enterHexes(play);
  // A party that is barred has come as far as the edge. Any other stays where it has stopped.
  const kept = pause?.why === 'barred' ? Math.min(into, grid.miles) : 0;
  if (kept === into) return;
  play.emit({ type: 'CountChanged', into: kept });
  play.emit({ type: 'MilesForgone', miles: tidyMiles(into - kept) });
}
