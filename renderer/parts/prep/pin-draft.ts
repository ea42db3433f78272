import { hexNumber, typedHex } from '../../../src/model/hex/hex';
import type { PreparedPin } from '../../../src/model/prep/prepared';

/** Every kind of pin's fields at once, so that trying another kind loses nothing. */
export interface PinDraft {
  at: PreparedPin['at'];
  date: number;
  yearly: boolean;
  journey: string;
  day: number | undefined;
  mile: number | undefined;
  leg: string;
  page: number | undefined;
  grid: number | undefined;
  /** Its number, as typed. */
  hex: string;
  everyVisit: boolean;
}

export function pinDraft(pin: PreparedPin | undefined, today: number, travelling = ''): PinDraft {
  const blank: PinDraft = {
    at: 'mile',
    date: today + 1,
    yearly: false,
    journey: pin ? '' : travelling,
    day: undefined,
    mile: undefined,
    leg: '',
    page: undefined,
    grid: undefined,
    hex: '',
    everyVisit: false,
  };
  if (pin?.at === 'hex') return { ...blank, ...pin, hex: hexNumber(pin.hex) };
  return pin?.at === 'date'
    ? { ...blank, at: 'date', date: pin.day, yearly: !!pin.yearly }
    : { ...blank, ...pin };
}

/** What is missing is left for the command to refuse. */
export function pinFrom(draft: PinDraft): PreparedPin {
  const { at, date, day = NaN, mile = NaN, page = NaN, leg } = draft;
  const journey = draft.journey.trim() || undefined;
  switch (at) {
    case 'date':
      return { at, day: date, yearly: draft.yearly || undefined };
    case 'day':
      return { at, journey, day };
    case 'mile':
      return { at, journey, mile };
    case 'leg':
      return { at, journey, leg };
    case 'place':
      return { at, page, everyVisit: draft.everyVisit || undefined };
    case 'hex':
      return {
        at,
        grid: draft.grid ?? NaN,
        hex: typedHex(draft.hex, 'prepared.pin.hex'),
        everyVisit: draft.everyVisit || undefined,
      };
    case 'call':
      return { at };
  }
}
