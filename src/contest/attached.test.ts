import { expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { answerCue, prepare } from '../campaign/testing/prep';
import { MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { openContest } from './contest';
import { beginReplay } from './replay';
import { assumeTheRest } from './stepping';

const note = (text) => ({ type: 'WriteNote', text, markdown: true, secret: false });

/** The ford at mile 40 and the comet on the sixth day. The Guide's first roll becomes `claimed`. */
async function replayed(rolled, claimed) {
  const { ledger, log } = await openTestCampaign();
  await ledger.act((action) => {
    action.give(prepare('Ford', { at: 'mile', mile: 40 }));
    action.give(prepare('Comet', { at: 'date', day: 5 }));
    action.give({
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ ...MOOR, miles: 120 }],
    });
    playUntil(action, '2/dawn', { '1/guide/1': [rolled] });
    action.give(note('Early'));
    playUntil(action, 'prepared/1/0/scene');
    action.give({ type: 'AddPages', pages: [{ kind: 'person', name: 'Odo' }] });
    action.give(note('We pay'));
    action.give({
      type: 'ReviseNote',
      note: 2,
      text: 'We pay [[Odo]]',
      markdown: true,
      secret: false,
    });
    action.give({ type: 'Correct', why: 'fight', party: [{ who: 'c1', hp: -4 }] });
    playUntil(action, 'dusk');
    action.give(note('Late'));
    action.give({ type: 'StrikeNote', note: 3 });
    action.give({ type: 'RemovePrepared', id: 1 });
    playUntil(action);
  });
  const first = log.records.find((record) => record.events && rollIn(record));
  const replay = beginReplay(await openContest(log, first.n), { dice: { faces: [claimed] } }, 0);
  assumeTheRest(replay);
  const dated = (entries, type) =>
    entries.flatMap(({ day, events = [] }) =>
      events.filter((event) => event.type === type).map((event) => ({ ...event, on: day })),
    );
  return {
    was: (type) => dated(log.records, type),
    now: (type) => dated(replay.action.entries, type),
  };
}

const runs = (events) => Object.fromEntries(events('PreparedRun').map((it) => [it.title, it.on]));

it.each([
  ['later', 10, 1, 1, 2],
  ['sooner', 1, 10, 2, 1],
])(
  'meets the road’s event %s, with what was written, and the date’s on its date',
  async (...row) => {
    const [, rolled, claimed, before, after] = row;
    const { was, now } = await replayed(rolled, claimed);
    expect(runs(was)).toEqual({ Ford: before, Comet: 5 });
    expect(runs(now)).toEqual({ Ford: after, Comet: 5 });

    const notes = Object.fromEntries(now('NoteWritten').map((each) => [each.text, each]));
    expect(notes['We pay'].day).toBe(after);
    expect(notes['We pay'].adrift).toBeUndefined();
    expect(now('NoteRevised')).toMatchObject([
      { note: notes['We pay'].note, mentions: [{ page: 1 }] },
    ]);
    expect(now('NoteStruck')).toMatchObject([{ note: notes.Late.note }]);
    expect(now('Corrected')).toMatchObject([{ on: after }]);
    expect(now('PreparedRemoved')).toHaveLength(1);
  },
);

const hurt = (hp) => ({ type: 'Correct', why: 'fight', party: [{ who: 'c1', hp }] });

it.each([
  [
    'an event that was put off and came again while the same days passed',
    (action) => {
      answerCue(action, { verdict: 'postpone', days: 2 });
      answerCue(action, { verdict: 'run' });
    },
  ],
  [
    'wounds from an event, and healing from an encounter that was called within it',
    (action) => {
      action.give(hurt(-20));
      action.give({ type: 'CallEncounter', text: 'A healer' });
      action.give(hurt(9));
    },
  ],
])('an unchanged replay keeps %s', async (_, meanwhile) => {
  const { ledger, log } = await openTestCampaign();
  await ledger.act((action) => {
    action.give(prepare('Fair', { at: 'date', day: 5 }));
    action.give({
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ ...MOOR, miles: 9 }],
    });
    playUntil(action);
    action.give({ type: 'PassDays', until: 12 });
    meanwhile(action);
    while (action.question) answerCue(action);
  });
  const first = log.records.find((record) => record.events && rollIn(record));
  const { ask, setAside, action } = beginReplay(await openContest(log, first.n), {}, 0);
  expect([ask, setAside, action.state]).toEqual([null, [], ledger.current.state]);
});
