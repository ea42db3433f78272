import { counted, listed } from '../../../base/phrases';
import { marked, spelt } from '../../../engine/diary/pen';
import type { Close, Member } from '../chronicle/close';
import { storeText } from './party-words';

export const COLUMNS = ['Character', 'Level', 'Hit points', 'Hit Dice', 'Exhaustion'];

function remark({ dead, presence, hireling }: Member): string {
  if (dead) return ' (dead)';
  if (presence === 'sitting-out') return ' (away)';
  return hireling ? ' (hireling)' : '';
}

export function memberRow(member: Member, name: string): string[] {
  const { level, hp, maxHp, hitDice, exhaustion, dead } = member;
  const condition = [`${hp} of ${maxHp}`, `${hitDice} of ${level}`, `${exhaustion || 'none'}`];
  return [name + remark(member), String(level), ...condition.map((cell) => (dead ? '–' : cell))];
}

/** The same as a row, for where there are no tables. */
export function memberLine(member: Member, name: string): string {
  const { level, hp, maxHp, hitDice, exhaustion, dead } = member;
  if (dead) return name + remark(member);
  return `${name}${remark(member)}, level ${level}: ${listed([
    `${hp} of ${maxHp} hit points`,
    `${hitDice} of ${level} Hit Dice`,
    exhaustion > 0 ? `exhaustion ${exhaustion}` : 'no exhaustion',
  ])}`;
}

export function rationsLeft({ rations, daysOfFood, party }: Close): string | null {
  if (party.every(({ dead }) => dead)) return null;
  if (rations === 0) return 'there were no rations left';
  if (daysOfFood === null) return `the packs held ${counted(rations, 'ration')}`;
  const enough = daysOfFood > 0 ? `enough for ${spelt(daysOfFood, 'day')}` : 'too few to go round';
  return `the packs held ${counted(rations, 'ration')}, ${enough}`;
}

export function storesLeft({ stocks, followers, party }: Close): (string | false)[] {
  if (party.every(({ dead }) => dead)) return [];
  const held = stocks.map(storeText);
  return [
    held.length > 0 && `the party had ${listed(held)}`,
    followers.length > 0 && `${listed(followers.map(marked))} went with the party`,
  ];
}

export function wayAhead({ ahead }: Close): string | null {
  if (!ahead) return null;
  const left = counted(ahead.left, ahead.unit === 'miles' ? 'mile' : 'day');
  const astray = ahead.offCourse > 0 ? `, counting ${ahead.offCourse} to get back on course` : '';
  return `the party had ${left} to go${astray}`;
}
