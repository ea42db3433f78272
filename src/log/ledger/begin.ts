import { checkedName } from '../../base/fields';
import { beginAction, type Action } from '../../campaign/action';
import { initialState } from '../../engine/state/state';
import type { Calendar, CalendarDate } from '../../model/calendar/calendar';
import type { Settings } from '../../model/rulebook/settings';
import { firstRecords, type ImageRecord, type LogRecord } from '../format/records';

export interface NewCampaign {
  id: string;
  seed: string;
  name: string;
  at: number;
  calendar: Calendar;
  today: CalendarDate;
  settings?: Partial<Settings>;
  /** A picture that `prepare` makes use of. */
  image?: Pick<ImageRecord, 'hash' | 'mime' | 'data'>;
}

/** A new campaign's records. Undo stops short of whatever `prepare` adds to its beginning. */
export function beginCampaign(
  campaign: NewCampaign,
  prepare?: (action: Action) => void,
): LogRecord[] {
  const { id, seed, at, calendar, today, settings = {}, image } = campaign;
  const name = checkedName(campaign.name);
  const first: LogRecord[] = [...firstRecords({ id, seed, name, at })];
  if (image) first.push({ kind: 'image', n: first.length, at, ...image });
  const action = beginAction({ state: initialState(seed), tip: null, next: first.length, at });
  action.give({ type: 'SetCalendar', calendar, today });
  action.give({ type: 'ChangeSettings', settings });
  prepare?.(action);
  const n = first.length + action.entries.length;
  return [...first, ...action.entries, { kind: 'head', n, at, tip: n - 1, undo: null, redo: null }];
}
