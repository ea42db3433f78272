import { findNamed } from '../../base/fields';
import { attempt, Refusal } from '../../base/refusal';
import { onJourney } from '../../engine/state/state';
import { dateOn, dateText, dayOn, seasonOn, seasonsText } from '../../model/calendar/reckoning';
import { outlookOf } from '../pending';
import type { Guard } from './guard';

const goAhead = 'Change the calendar';

/** Today's date is not in the new calendar. Before any play, a wholly new one needs no warning. */
export const lostDate: Guard = ({ before, command, after }) => {
  if (command.type !== 'SetCalendar') return undefined;
  const [old, { months }] = [before.reckoning.calendar.months, command.calendar];
  if (before.journeys === 0 && !old.some(({ name }) => findNamed(months, name))) return undefined;
  const date = dateOn(before.reckoning, before.today);
  const same = findNamed(months, old[date.month]?.name ?? '');
  // A month that keeps its place among as many as before has only been renamed.
  const renamed = months.length === old.length && !findNamed(old, months[date.month]?.name ?? '');
  const month = same ? months.indexOf(same) : renamed ? date.month : -1;
  const found = attempt(() => dayOn(after.reckoning, { ...date, month }));
  if (!(found instanceof Refusal)) return undefined;
  const [was, becomes] = [before, after].map(({ reckoning, today }) => dateText(reckoning, today));
  return { text: `This calendar has no ${was}, so today becomes ${becomes}.`, goAhead };
};

export const keptSeasons: Guard = ({ command, after }) => {
  if (command.type !== 'SetCalendar' || !onJourney(after)) return undefined;
  const { journey, reckoning, today } = after;
  const { arrival } = outlookOf(after);
  const days = Array.from({ length: arrival - today + 1 }, (_, day) => today + day);
  if (days.every((day) => seasonOn(journey.seasons, day) === seasonOn(reckoning, day)))
    return undefined;
  const kept = seasonsText(journey.seasons, today, arrival);
  return {
    text: `For its checks and weather, “${journey.name}” keeps the seasons that it set out with: ${kept}. The new ones count from the next journey.`,
    goAhead,
  };
};
