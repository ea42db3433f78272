import { mouths, type Character } from '../../model/party/character';
import type { Play } from '../state/play';
import { fortitudeOf } from '../state/rulebooks';
import { settingsOf } from '../state/state';
import { changeExhaustion, changeFortitudeDc, changeHitDice, changeHp } from './condition';

/** What every long rest gives, on the road or off it. */
export function finishLongRest(play: Play, who: Character, recovers: boolean, nights = 1): void {
  const halfLevel = Math.max(1, Math.floor(who.level / 2));
  const hitDice = settingsOf(play.state).edition === '2024' ? who.level : halfLevel;
  changeHitDice(play, who, hitDice * nights, 'rest');
  changeFortitudeDc(play, who, -fortitudeOf(play.state).fall * nights);
  if (recovers) changeExhaustion(play, who, -nights, 'rest');
}

export function restSomewhereSafe(play: Play, nights: number): void {
  for (const who of mouths(play.state.party)) {
    finishLongRest(play, who, true, nights);
    changeHp(play, who, who.maxHp, 'rest');
  }
}
