import { nameKey } from '../../base/fields';
import { anniversary } from '../../model/calendar/anniversary';
import type { Reckoning } from '../../model/calendar/reckoning';
import type { Prepared, PreparedPin } from '../../model/prep/prepared';
import { legStarts } from '../../model/route/stops';
import type { Journey, State } from '../state/state';

/** The prepared events that are still to come, sorted so that a step of play need not read them all. */
interface Agenda {
  reckoning: Reckoning;
  /** The soonest first. */
  dated: { day: number; event: Prepared }[];
  onTheWay: Prepared[];
}

// The list is replaced and never edited, so what is worked out from it stays true.
const agendas = new WeakMap<readonly Prepared[], Agenda>();

/** The day on which it next comes, if that does not depend on the road. */
function dueDay({ pin, dueOn, from }: Prepared, reckoning: Reckoning): number | undefined {
  if (dueOn !== undefined || pin.at !== 'date') return dueOn;
  return pin.yearly ? anniversary(reckoning, pin.day, from) : pin.day;
}

export function agendaOf({ prepared, reckoning }: Pick<State, 'prepared' | 'reckoning'>): Agenda {
  const known = agendas.get(prepared);
  if (known?.reckoning === reckoning) return known;
  const agenda: Agenda = { reckoning, dated: [], onTheWay: [] };
  for (const event of prepared.filter(({ over }) => !over)) {
    const day = dueDay(event, reckoning);
    if (day !== undefined) agenda.dated.push({ day, event });
    else if (!['place', 'hex', 'call'].includes(event.pin.at)) agenda.onTheWay.push(event);
  }
  agenda.dated.sort((a, b) => a.day - b.day);
  agendas.set(prepared, agenda);
  return agenda;
}

type Way = Pick<Journey, 'name' | 'legs'>;

export function isFor(pin: PreparedPin, { name }: Way): boolean {
  return !('journey' in pin) || !pin.journey || nameKey(pin.journey) === nameKey(name);
}

/** How far along this route a pin lies, if it is pinned to one of its miles or legs. */
export function mileOf(pin: PreparedPin, way: Way): number | undefined {
  if (!isFor(pin, way)) return undefined;
  if (pin.at === 'mile') return pin.mile;
  if (pin.at !== 'leg') return undefined;
  return legStarts(way.legs)[way.legs.findIndex(({ name }) => nameKey(name) === nameKey(pin.leg))];
}

/** The first prepared event whose time has come. `reached` gives the miles that are behind the party. */
export function firstDue(state: State, reached: () => number | undefined): Prepared | undefined {
  const { dated, onTheWay } = agendaOf(state);
  const { journey, today } = state;
  if (dated[0] && dated[0].day <= today) return dated[0].event;
  if (!journey || onTheWay.length === 0) return undefined;
  const onItsDay = onTheWay.find(
    ({ pin }) => pin.at === 'day' && pin.day <= journey.day && isFor(pin, journey),
  );
  const miles = onItsDay ? undefined : reached();
  if (miles === undefined) return onItsDay;
  return onTheWay
    .map((event) => ({ event, mile: mileOf(event.pin, journey) ?? Infinity }))
    .filter(({ mile }) => mile <= miles)
    .sort((a, b) => a.mile - b.mile)[0]?.event;
}
