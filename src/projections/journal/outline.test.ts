import { expect, it } from 'vitest';
import { finished } from '../../base/work';
import { initialState } from '../../engine/state/state';
import { outlineOf } from './chronicle/outline';
import { DEFAULT_OPTIONS, journalText, writeJournal } from './journal';
import { randomCampaign } from './testing/journals';

function meanwhile(action) {
  const { today, journey, notes } = action.state;
  for (const day of [notes % 5, today + 30]) {
    action.give({
      type: 'WriteNote',
      text: `Of day ${day}, from day ${today}.`,
      day,
      secret: false,
    });
  }
  if (journey) action.give({ type: 'AbandonJourney' });
  if (notes % 3 === 1) action.give({ type: 'StartSession' });
}

it.each([1, 2, 3])('an outline changes no journey’s or game session’s journal (%i)', (seed) => {
  const { entries, state } = randomCampaign(seed, 400, { meanwhile });
  const audience = seed === 2 ? 'players' : 'dm';
  const outline = finished(outlineOf(initialState(state.seed), entries, audience));
  const scopes = [
    ...[...outline.hindsight.journeys.keys()].map((number) => ({ of: 'journey', number })),
    ...[...outline.hindsight.sessions.keys()].map((number) => ({ of: 'session', number })),
  ];
  for (const scope of scopes) {
    const options = { ...DEFAULT_OPTIONS, audience, scope };
    const [quick, plain] = [outline, undefined].map((given) =>
      journalText(finished(writeJournal({ name: 'Test', ...state }, entries, options, given))),
    );
    expect(quick, JSON.stringify(scope)).toBe(plain);
  }
  const read = outline.runsFor('journey', 1).flatMap((run) => run.entries);
  expect(read.length).toBeLessThan(entries.length * 0.7);
});
