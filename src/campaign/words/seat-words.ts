import { listed, signed, stopped } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import { SHIFT_NAMES, type Challenge, type SeatEvent } from '../../model/seats/messages';

/** "advantage and +2: I had the map" */
export function challengeWords({ text, advantage, bonus, faces }: Challenge): string {
  const asked = [
    ...(advantage ? ['advantage'] : []),
    ...(bonus ? [`a bonus of ${signed(bonus)}`] : []),
    ...(faces?.length ? [`rolled ${faces.join(', ')}`] : []),
  ];
  return [listed(asked), text].filter(Boolean).join(': ');
}

export function watchWords(shifts: readonly number[]): string {
  const names = shifts.map((shift) => SHIFT_NAMES[shift]?.toLowerCase() ?? '');
  return names.length > 0 ? `${listed(names)} watch` : 'no watch';
}

export function seatWords(event: SeatEvent, name: Names): string {
  switch (event.type) {
    case 'RoleClaimed': {
      const claimed = [event.name ?? [], event.shifts ? watchWords(event.shifts) : []].flat();
      return `${name(event.by)} claims ${listed(claimed).replace('No role', 'no role')}.`;
    }
    case 'RollChallenged':
      return stopped(`${name(event.by)} challenges a roll (${challengeWords(event)})`);
    case 'ChallengeDismissed':
      return 'A challenge is dismissed.';
  }
}
