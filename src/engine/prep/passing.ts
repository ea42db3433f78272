import { restSomewhereSafe } from '../party/rest';
import type { Play } from '../state/play';
import { agendaOf } from './agenda';

/** Lets the days go by as far as the next prepared event. The rest pass once that is settled. */
export function spendDays(play: Play, goal: number, rested: boolean): void {
  const { today } = play.state;
  const next = agendaOf(play.state).dated.find(({ day }) => day > today)?.day ?? goal;
  const until = Math.min(next, goal);
  const days = until - today;
  play.emit({ type: 'DaysPassed', days, until, rested, ...(until < goal && { goal }) });
  if (rested) restSomewhereSafe(play, days);
}
