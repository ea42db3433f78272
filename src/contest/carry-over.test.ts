import { describe, expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { defaultAnswers } from '../campaign/play-on';
import { MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { openContest } from './contest';
import { previewOf } from './preview';
import { beginReplay } from './replay';

const JOURNEY = {
  type: 'StartJourney',
  name: 'Out',
  rules: 'daily',
  legs: [{ ...MOOR, miles: 20 }],
};

/** The Guide's first roll, a 7, made two days of one day's journey. `command` is given at `until`. */
async function contestWith(until, command) {
  const { ledger, log } = await openTestCampaign();
  await ledger.act((action) => {
    action.give(JOURNEY);
    playUntil(action, until, { '1/guide/1': [7] });
    action.give(command);
  });
  return openContest(log, log.records.find((record) => record.events && rollIn(record)).n);
}

describe('a replay that arrives a day sooner', () => {
  const replayed = async (until, command) =>
    beginReplay(await contestWith(until, command), { dice: { faces: [10] } }, 0);
  const events = ({ action }, type) =>
    action.entries.flatMap((entry) => entry.events).filter((event) => event.type === type);

  it.each([
    ['its day no longer comes', { type: 'Correct', why: 'restock', rations: 9 }],
    ['its day is over', { type: 'CallObstacle', ability: 'str' }],
  ])('sets aside what was done on the second day: %s', async (why, command) => {
    const { setAside } = await replayed('2/guide/1', command);
    expect(setAside.at(-1)).toMatchObject({ entry: { command }, why });
  });

  it('keeps a note from the second day on its date, marked', async () => {
    const replay = await replayed('2/guide/1', { type: 'WriteNote', text: 'Still lost.' });
    expect(events(replay, 'NoteWritten')).toMatchObject([{ day: 1, adrift: true }]);
  });

  it('keeps a page that was made on the second day', async () => {
    const page = { kind: 'person', name: 'Jamna' };
    const { action } = await replayed('2/guide/1', { type: 'SavePage', page });
    expect(action.state.pages).toMatchObject([page]);
  });

  it('leaves the next journey its start date', async () => {
    const replay = await replayed(null, JOURNEY);
    expect(events(replay, 'JourneyStarted')).toMatchObject([{ date: 2 }]);
  });
});

it('previews a real roll that gains advantage with its own face and a 10', async () => {
  const contest = await contestWith('dusk', { type: 'WriteNote', text: 'Lost.' });
  const { claimed } = previewOf(contest, { changes: [{ kind: 'advantage', name: 'Help' }] });
  expect(claimed.faces).toEqual([7, 10]);
});

it('moves a voyage that a late party has yet to make, and leaves one in the past alone', async () => {
  const { ledger, log } = await openTestCampaign();
  await ledger.act((action) => {
    action.give(JOURNEY);
    playUntil(action);
    for (const [from, to] of [
      [-9, -7],
      [0, 2],
    ])
      action.give({
        type: 'RecordJourney',
        journey: { name: 'By sea', from, to, who: [], legs: [] },
      });
  });
  const contest = await openContest(
    log,
    log.records.find((record) => record.events && rollIn(record)).n,
  );
  const replay = beginReplay(contest, { dice: { faces: [7] } }, 0);
  while (replay.ask)
    replay.answer(
      ...defaultAnswers(replay.ask.question)
        .slice(0, 1)
        .map((each) => (each.type === 'Roll' ? { ...each, total: 15 } : each)),
    );
  expect(replay.action.state).toMatchObject({
    today: 3,
    recorded: [
      { from: -9, to: -7 },
      { from: 1, to: 3 },
    ],
  });
});
