import { describe, expect, it } from 'vitest';
import { keepPin, pinDown, redraw, rescale } from './drawing';

const SHEET = { hash: 'here', milesPerPixel: 1 };
const along = (...xs) => xs.map((x) => [x, 0]);
const leg = (from, to, map = 'here') => ({
  miles: to - from,
  path: { map, points: along(from, to) },
});

describe('drawing a leg', () => {
  it('measures it, and leaves no miles once the line is gone', () => {
    const legs = [{}];
    redraw(SHEET, legs, 0, along(0, 30));
    expect(legs).toEqual([leg(0, 30)]);
    redraw(SHEET, legs, 0, along(0));
    expect(legs).toEqual([{}]);
  });

  it('keeps miles that were typed', () => {
    const legs = [{ ...leg(0, 30), miles: 45 }];
    redraw(SHEET, legs, 0, along(0, 60));
    expect(legs).toEqual([{ ...leg(0, 60), miles: 45 }]);
  });

  it('takes along the neighbours that meet it', () => {
    const legs = [leg(0, 20), leg(20, 50), leg(50, 90)];
    redraw(SHEET, legs, 1, along(15, 60));
    expect(legs).toEqual([leg(0, 15), leg(15, 60), leg(60, 90)]);
  });

  it('leaves those that stop short of it or are on another map', () => {
    const legs = [leg(0, 19), leg(20, 50), leg(50, 90, 'there')];
    redraw(SHEET, legs, 1, along(15, 60));
    expect(legs).toEqual([leg(0, 19), leg(15, 60), leg(50, 90, 'there')]);
  });

  it('refuses more points than a leg can store', () => {
    const legs = [leg(0, 20)];
    expect(() => redraw(SHEET, legs, 0, along(...Array(501).keys()))).toThrow('at most 500 points');
    expect(legs).toEqual([leg(0, 20)]);
  });
});

it('a new scale changes only the miles that were measured on that map', () => {
  const legs = [leg(0, 20), { ...leg(20, 50), miles: 7 }, leg(0, 20, 'there'), { miles: 20 }];
  rescale(SHEET, { ...SHEET, milesPerPixel: 2 }, legs);
  expect(legs.map(({ miles }) => miles)).toEqual([40, 7, 20, 20]);
});

describe('turning off in mid-leg', () => {
  const walked = (miles) => ({ miles, line: { map: 'here', points: along(0, 25) } });

  it('ends the leg at the pin, and keeps the next one joined to the new way', () => {
    const legs = [leg(0, 100), leg(100, 150)];
    expect(pinDown(SHEET, legs[0], walked(25))).toBe(2);
    expect(legs[0].path.points).toEqual(along(0, 25, 100));
    redraw(SHEET, legs, 0, along(0, 25));
    legs.splice(1, 0, {});
    redraw(SHEET, legs, 1, along(25, 60), along(25));
    expect(legs).toEqual([leg(0, 25), leg(25, 60), leg(60, 150)]);
  });

  it('keeps the next leg joined while a line is down to one point', () => {
    const legs = [leg(0, 20), leg(20, 50)];
    redraw(SHEET, legs, 0, along(0));
    redraw(SHEET, legs, 0, along(0, 30), along(0));
    expect(legs).toEqual([leg(0, 30), leg(30, 50)]);
  });

  it('scales typed miles with the line, so that the pin stays put', () => {
    const legs = [{ ...leg(0, 100), miles: 200 }];
    const milesWith = (...xs) => {
      redraw(SHEET, legs, 0, along(...xs));
      keepPin(SHEET, legs[0], walked(50));
      return legs[0].miles;
    };
    expect([milesWith(0, 25, 60), milesWith(0, 25)]).toEqual([120, 50]);
  });
});
