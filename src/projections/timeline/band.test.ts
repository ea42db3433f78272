import { describe, expect, it } from 'vitest';
import { GREGORIAN, WAYFARERS } from '../../model/calendar/presets';
import { reckoningFor } from '../../model/calendar/reckoning';
import { columnsOf } from './columns';
import { addRoads, monthSpans, yearSpans } from './spans';
import { columnDays, filled, showing, wholeView, zoomed } from './view';

const levels = (rations, c1) => ({ rations, exhaustion: { c1 }, session: 1 });

describe('columns', () => {
  const stretch = {
    before: levels(9, 0),
    days: [
      { date: 1, miles: 20, encounters: 2, levels: levels(5, 2) },
      { date: 2, miles: 10, encounters: 1, levels: levels(12, 1) },
      { date: 6, notes: [{}] },
    ],
  };

  it('hold the levels until today and no further', () => {
    const columns = columnsOf(stretch, { from: 0, to: 6, size: 1, today: 4 });
    expect(columns.map((each) => each.levels?.rations)).toEqual([
      9,
      5,
      12,
      12,
      12,
      undefined,
      undefined,
    ]);
  });

  it('take the worst of several days, and the mean of their marches', () => {
    expect(columnsOf(stretch, { from: 0, to: 7, size: 4, today: 4 })).toMatchObject([
      { miles: 15, encounter: 3, levels: { rations: 5, exhaustion: { c1: 2 } } },
      { miles: 0, note: 1, levels: { rations: 12, exhaustion: { c1: 1 } } },
    ]);
  });

  it.each([1, 30, 365, 20_000_000])('are never more than asked for, over %i days', (days) => {
    expect(days / columnDays({ from: 0, days }, 300)).toBeLessThanOrEqual(300);
  });
});

describe('spans', () => {
  it('join days on one leg, and part at a halt or another journey', () => {
    const on = (date, journey, ...legs) => ({ date, road: { journey, name: 'Out', legs } });
    const [journeys, legs] = [[], []];
    addRoads(
      { journeys, legs },
      [on(0, 1, 'A'), on(1, 1, 'A', 'B'), on(5, 1, 'B'), on(6, 2, 'B')],
      1,
    );
    expect(journeys.map(({ from, to }) => [from, to])).toEqual([
      [0, 2],
      [5, 6],
      [6, 7],
    ]);
    expect(legs.map(({ name, from, to }) => `${name} ${from}-${to}`)).toEqual([
      'A 0-1.5',
      'B 1.5-2',
      'B 5-6',
      'B 6-7',
    ]);
  });

  it('name festivals among the months', () => {
    const reckoning = reckoningFor(WAYFARERS, { year: 412, month: 3, day: 30 }, 0);
    expect(monthSpans(reckoning, 0, 3, false).map(({ name }) => name)).toEqual([
      'Larkrise',
      'Longlight',
      'Strangers’ Day',
      'Haywain',
    ]);
  });

  it('name every year, or only as many as fit', () => {
    const reckoning = reckoningFor(GREGORIAN, { year: 1492, month: 0, day: 1 }, 0);
    expect(yearSpans(reckoning, 0, 800, 40).map(({ name }) => name)).toEqual([
      '1492',
      '1493',
      '1494',
    ]);
    expect(yearSpans(reckoning, 0, 4000, 1000).map(({ name }) => name)).toEqual([
      '1490',
      '1495',
      '1500',
    ]);
    expect(yearSpans(reckoning, -1e7, 1e7, 2e6).length).toBeLessThan(14);
  });
});

describe('the view', () => {
  const whole = wholeView(0, 3999);

  it('zooms about a point, from one day to the whole', () => {
    const view = { from: 10, days: 40 };
    expect(zoomed(view, 20, 20, whole)).toEqual({ from: 15, days: 20 });
    expect(zoomed(view, 0.5, 20.5, whole)).toEqual({ from: 20, days: 1 });
    expect(zoomed(view, 1e9, 20, whole).days).toBe(whole.days);
  });

  it('fills a preset with the campaign, but never loses the day', () => {
    expect([0, 2000, 3999, 9000].map((day) => filled(day, 365, whole).from)).toEqual([
      -100, 1818, 3735, 8818,
    ]);
  });

  it('follows the picked day', () => {
    const view = { from: 0, days: 30 };
    expect([29, 30, -1, 500].map((day) => showing(view, day).from)).toEqual([0, 1, -1, 485.5]);
  });
});
