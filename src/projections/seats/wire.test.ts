import { expect, test } from 'vitest';
import { screenAfter } from './wire';

const seated = { who: 'c1', code: '123', admitted: true, away: false };
const showing = { ...seated, view: { date: '1 June' }, own: { rolls: [] }, picture: 'a' };

test('a phone keeps its page until a restarted host has another', () => {
  expect(screenAfter(showing, { ...seated, away: true })).toEqual({ ...showing, away: true });
  const next = { ...seated, view: { date: '2 June' } };
  expect(screenAfter(showing, next)).toEqual(next);
});

test('a phone that is no longer admitted keeps nothing', () => {
  const waiting = { ...seated, admitted: false };
  expect(screenAfter(showing, waiting)).toEqual(waiting);
});
