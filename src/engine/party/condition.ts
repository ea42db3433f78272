import { adventurers, type Character } from '../../model/party/character';
import type { Cause } from '../../model/party/events';
import { DEADLY_EXHAUSTION, hpMaximum, speedLost } from '../../model/party/exhaustion';
import type { Play } from '../state/play';
import { fortitudeOf } from '../state/rulebooks';
import { settingsOf, type JourneyState } from '../state/state';

// Each of these clamps the change to what is possible, and emits nothing if that is no change.

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export function changeExhaustion(play: Play, who: Character, by: number, cause: Cause): void {
  const to = clamp(who.exhaustion + by, DEADLY_EXHAUSTION);
  if (to === who.exhaustion) return;
  play.emit({ type: 'ExhaustionChanged', who: who.id, by: to - who.exhaustion, to, cause });
  changeHp(play, who, 0, 'exhaustion');
  if (to === DEADLY_EXHAUSTION && !who.dead)
    play.emit({ type: 'CharacterDied', who: who.id, cause });
}

export function changeHp(play: Play, who: Character, by: number, cause: Cause): void {
  const to = clamp(who.hp + by, hpMaximum(who, settingsOf(play.state).edition));
  if (to !== who.hp) play.emit({ type: 'HpChanged', who: who.id, by: to - who.hp, to, cause });
}

/** For when other settings come into force, under which exhaustion may halve the maximum. */
export function capHp(play: Play): void {
  for (const who of play.state.party) changeHp(play, who, 0, 'exhaustion');
}

export function changeHitDice(play: Play, who: Character, by: number, cause: Cause): void {
  const to = clamp(who.hitDice + by, who.level);
  if (to === who.hitDice) return;
  play.emit({ type: 'HitDiceChanged', who: who.id, by: to - who.hitDice, to, cause });
}

export function changeFortitudeDc(play: Play, who: Character, by: number): void {
  const to = Math.max(fortitudeOf(play.state).base, who.fortitudeDc + by);
  if (to !== who.fortitudeDc) play.emit({ type: 'FortitudeDcChanged', who: who.id, to });
}

/** Everybody whom exhaustion slows. */
export function slowedIn({ party, journey }: JourneyState): Character[] {
  return adventurers(party).filter(({ exhaustion }) =>
    speedLost(exhaustion, journey.settings.edition),
  );
}
