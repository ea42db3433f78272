import { expect, it } from 'vitest';
import { setOut } from '../../campaign/testing/table';
import { publicMap } from './map';

const hash = 'a'.repeat(64);
const map = { hash, name: 'Secret', width: 900, height: 600, milesPerPixel: 0.1 };
const path = (from, to) => ({
  map: hash,
  points: [
    [from, 0],
    [to, 0],
  ],
});
const place = (name, x) => ({
  type: 'SavePage',
  page: { kind: 'place', name, spot: { map: hash, point: [x, 0] } },
});
const legs = [
  { name: 'Moor', miles: 20, dc: 10, path: path(0, 200) },
  { name: 'Fen', miles: 60, dc: 10, path: path(200, 800), stops: [{ page: 1, mile: 15 }] },
];
const trip = (shown?: true) =>
  setOut('daily', {
    legs,
    prepare: [{ type: 'SaveMap', map: { ...map, shown } }, place('Ford', 350), place('Lair', 700)],
  });

it('has the way as far as the last place reached, and nothing ahead', () => {
  expect(publicMap(trip().to('3/dawn').state, [])).toEqual({
    ...{ width: 900, height: 600, picture: null, earlier: [], party: [350, 0] },
    trail: [path(0, 200).points, path(200, 350).points],
    places: [{ name: 'Ford', at: [350, 0] }],
  });
});

it('is the same on the wrong way as on the right one', () => {
  const walk = (face) => publicMap(trip(true).to('scout/1', { 'guide/1': [face] }).state, []);
  expect(walk(2)).toEqual(walk(15));
  expect(walk(2)).toMatchObject({ picture: hash, party: [0, 0] });
});

it('keeps the trail of a journey that arrived, but not of one that was given up', () => {
  const { state } = trip(true).and({ type: 'AbandonJourney' });
  const ended = (arrived) => [
    { journey: 1, name: 'Out', endedOn: 1, arrived, behind: [path(0, 77)] },
  ];
  expect(publicMap(state, ended(true))).toMatchObject({
    earlier: [path(0, 77).points],
    party: [77, 0],
  });
  expect(publicMap(state, ended(false))).toMatchObject({ earlier: [], party: null });
});
