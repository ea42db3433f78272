import { findNamed, nameKey } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { members, characterOf, idsOf, roster, type Party } from '../../model/party/character';
import type { PartyCommand } from '../../model/party/commands';
import { DEADLY_EXHAUSTION, hpMaximum } from '../../model/party/exhaustion';
import { bonusesFrom, type Sheet } from '../../model/party/sheet';
import type { Play } from '../state/play';
import { fortitudeOf } from '../state/rulebooks';
import { settingsOf } from '../state/state';
import { changeExhaustion, changeFortitudeDc, changeHitDice, changeHp } from './condition';

export function addCharacter(play: Play, added: Of<PartyCommand, 'AddCharacter'>): void {
  const { party } = play.state;
  requireRoom(party, 'sheet.name');
  const sheet = settledSheet(party, added.sheet);
  const { exhaustion = 0, hp = sheet.maxHp, hitDice = sheet.level } = added;
  const most = hpMaximum({ ...sheet, exhaustion }, settingsOf(play.state).edition);
  if (hp > sheet.maxHp) refuse(`That is more than the maximum of ${sheet.maxHp}.`, 'hp');
  if (hitDice > sheet.level) refuse(`At this level the most is ${sheet.level}.`, 'hitDice');
  play.emit({
    type: 'CharacterJoined',
    character: {
      ...sheet,
      id: `c${party.length + 1}`,
      hp: Math.min(hp, most),
      hitDice,
      exhaustion,
      fortitudeDc: fortitudeOf(play.state).base,
      sleepless: null,
      dead: exhaustion === DEADLY_EXHAUSTION,
      presence: 'present',
    },
  });
}

/** New levels bring their hit points and Hit Dice; wounds and exhaustion stay. */
export function reviseCharacter(play: Play, revised: Of<PartyCommand, 'ReviseCharacter'>): void {
  const who = characterOf(play.state.party, revised.who);
  const renamed = nameKey(revised.sheet.name) !== nameKey(who.name);
  const sheet = settledSheet(renamed ? play.state.party : [], revised.sheet);
  const levels = sheet.level - who.level;
  const hp = sheet.maxHp - who.maxHp;
  play.emit({ type: 'CharacterRevised', who: who.id, sheet, levels });
  changeHp(play, who, Math.max(0, hp), 'sheet');
  changeHitDice(play, who, Math.max(0, levels), 'sheet');
}

export function setPresence(play: Play, { who, presence }: Of<PartyCommand, 'SetPresence'>): void {
  const { presence: before, removed, name } = characterOf(play.state.party, who);
  if (removed) refuse(`${name} has been removed from the party.`);
  if (before === presence) return;
  if (before === 'left') requireRoom(play.state.party, 'presence');
  play.emit({ type: 'PresenceChanged', who, presence });
}

export function removeCharacter(play: Play, { who }: Of<PartyCommand, 'RemoveCharacter'>): void {
  characterOf(roster(play.state.party), who);
  play.emit({ type: 'CharacterRemoved', who });
}

export function setDice(play: Play, chosen: Of<PartyCommand, 'SetDice'>): void {
  const switching = (dice: Sheet['dice']): string[] =>
    chosen[dice].filter((id) => characterOf(play.state.party, id).dice !== dice);
  const [real, app] = [switching('real'), switching('app')];
  if (real.length + app.length > 0) play.emit({ type: 'DiceChosen', real, app });
}

export function orderParty(play: Play, { order }: Of<PartyCommand, 'OrderParty'>): void {
  if (order.toSorted().join() !== idsOf(play.state.party).toSorted().join()) {
    refuse('The order must name every character once.', 'order');
  }
  play.emit({ type: 'PartyOrdered', order });
}

export function correct(play: Play, correction: Of<PartyCommand, 'Correct'>): void {
  const { why, reason, tie } = correction;
  play.emit({ type: 'Corrected', why, reason, tie });
  for (const change of correction.party) {
    const who = characterOf(play.state.party, change.who);
    const wasDeadly = who.exhaustion === DEADLY_EXHAUSTION;
    // Exhaustion can cut hit points by itself, and that cut is part of the difference.
    const hp = who.hp + (change.hp ?? 0);
    changeExhaustion(play, who, change.exhaustion ?? 0, 'correction');
    const recovered = wasDeadly && who.exhaustion < DEADLY_EXHAUSTION;
    if (change.dead && !who.dead) {
      play.emit({ type: 'CharacterDied', who: who.id, cause: 'correction' });
    } else if (who.dead && (change.dead === false || (recovered && !change.dead))) {
      play.emit({ type: 'CharacterRevived', who: who.id });
      if (who.exhaustion === DEADLY_EXHAUSTION) changeExhaustion(play, who, -1, 'correction');
    }
    changeHp(play, who, hp - who.hp, 'correction');
    changeHitDice(play, who, change.hitDice ?? 0, 'correction');
    changeFortitudeDc(play, who, change.fortitudeDc ?? 0);
  }
}

function requireRoom(party: Party, field: string): void {
  if (members(party).length >= LIMITS.partySize) {
    refuse(`A party can have at most ${LIMITS.partySize} characters.`, field);
  }
}

function settledSheet(others: Party, sheet: Sheet): Sheet {
  const living = roster(others).filter(({ dead }) => !dead);
  const twin = findNamed(living, sheet.name);
  if (twin) refuse(`There is already a character called ${twin.name}.`, 'sheet.name');
  return sheet.abilities ? { ...sheet, bonus: bonusesFrom(sheet.abilities, sheet.level) } : sheet;
}
