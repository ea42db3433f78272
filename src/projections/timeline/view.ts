import { nearestDay } from './navigation';

/** What the band shows: `days` days from `from`. Either may be a fraction. */
export interface View {
  from: number;
  days: number;
}

/** The band can always be drawn back this far, however young the campaign. */
const WIDEST = 732;

/** From the first day to the last, with a margin. */
export function wholeView(first: number, last: number): View {
  const margin = Math.ceil((last + 1 - first) / 40);
  return { from: first - margin, days: last + 1 - first + 2 * margin };
}

/** A view of so many days, in which the point `about` stays where it is. */
export function zoomed(view: View, days: number, about: number, whole: View): View {
  const kept = Math.min(Math.max(days, 1), Math.max(whole.days, WIDEST));
  if (kept === 1) return { from: Math.floor(about), days: 1 };
  return { from: about - ((about - view.from) * kept) / view.days, days: kept };
}

export function panned({ from, days }: View, by: number): View {
  const middle = from + by + days / 2;
  return { from: nearestDay(middle) + middle - Math.floor(middle) - days / 2, days };
}

export function centred(day: number, days: number): View {
  return { from: day + 0.5 - days / 2, days };
}

/** A view that holds a day, with as little as may be of the blank before and after the campaign. */
export function filled(day: number, days: number, whole: View): View {
  const [early, late] = [whole.from, whole.from + whole.days - days];
  const from = Math.min(
    Math.max(centred(day, days).from, Math.min(early, late)),
    Math.max(early, late),
  );
  return showing({ from, days }, day);
}

/** The view moved just far enough to hold a day, or centred on it if it is a long way off. */
export function showing(view: View, day: number): View {
  const over = Math.min(0, day - view.from) || Math.max(0, day + 1 - view.from - view.days);
  if (over === 0) return view;
  return Math.abs(over) > view.days / 4 ? centred(day, view.days) : panned(view, over);
}

/** The days to each column: a power of two, so that columns hold still while the band is dragged. */
export function columnDays({ days }: View, columns: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(days / Math.max(1, columns))));
}

/** The first and last day of the whole columns that a view touches. */
export function daysShown({ from, days }: View, size: number): { from: number; to: number } {
  return { from: Math.floor(from / size) * size, to: Math.ceil((from + days) / size) * size - 1 };
}
