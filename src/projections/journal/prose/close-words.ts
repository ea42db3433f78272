import { counted, listed } from '../../../base/phrases';
import { spelt } from '../../../engine/diary/pen';
import type { Close, Member } from '../chronicle/close';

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
  const enough = daysOfFood > 0 ? `enough for ${spelt(daysOfFood, 'day')}` : 'too few to go round';
  return `the packs held ${counted(rations, 'ration')}, ${enough}`;
}

export function wayAhead({ ahead }: Close): string | null {
  if (!ahead) return null;
  const left = counted(ahead.left, ahead.unit === 'miles' ? 'mile' : 'day');
  const astray = ahead.offCourse > 0 ? `, counting ${ahead.offCourse} to get back on course` : '';
  return `the party had ${left} to go${astray}`;
}
