import { describe, expect, it } from 'vitest';
import { ASH, MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { knownPages, mentionsPage, occasionsOf } from '../timeline/occasions';
import { openTimeline } from '../timeline/timeline';
import { find, findables } from './find';

const note = (text, secret) => ({ type: 'WriteNote', text, markdown: true, secret });
const path = {
  map: 'a'.repeat(64),
  points: [
    [0, 0],
    [9, 9],
  ],
};
const legs = [
  { name: 'The Sound', miles: 30, dc: 10, path },
  { name: 'The river', miles: 10, dc: 10 },
];

async function campaign(...later) {
  const { log, ledger } = await openTestCampaign();
  await ledger.act((action) => {
    action.give({
      type: 'AddPages',
      pages: ['Jamna', 'Vask'].map((name) => ({ kind: 'person', name })),
    });
    action.give({ type: 'SetNextSession', number: 21 });
    action.give({ type: 'StartSession', title: 'The ford' });
    action.give({ type: 'StartJourney', name: 'To the coast', rules: 'daily', legs: [MOOR] });
    playUntil(action, '2/dawn');
    action.give(note('[[Jamna]] sold us a mule.', false));
    action.give(note('[[Vask]] follows.', true));
    const journey = {
      name: 'By sea',
      from: -4,
      to: -3,
      who: [ASH],
      legs,
      account: '[[Jamna]] was seasick.',
    };
    action.give({ type: 'RecordJourney', journey });
    action.give({
      type: 'SavePage',
      id: 1,
      page: { kind: 'person', name: 'Gleam', otherNames: [{ name: 'the tinker' }] },
    });
    for (const command of later) action.give(command);
  });
  return { state: ledger.current.state, timeline: await openTimeline(log, log.head.tip) };
}

describe('the timeline', () => {
  it('says where and when a page came up, and whether the players know it', async () => {
    const { state, timeline } = await campaign();
    const occasions = occasionsOf(state, await timeline.notes());
    expect(occasions.filter(({ writing }) => mentionsPage(writing, 1))).toMatchObject([
      { day: -4, where: ['By sea'], told: true },
      { day: 1, where: ['To the coast', 'The moor'], session: 21, told: true },
    ]);
    expect([...knownPages(state, occasions)]).toEqual([1]);
  });

  it('has a recorded journey in its days, trails and totals, until it is struck out', async () => {
    const { timeline } = await campaign();
    const { timeline: struck } = await campaign({ type: 'StrikeJourney', number: -1 });
    expect((await timeline.days(-9, -1)).days).toMatchObject([
      { date: -4, miles: 20, road: { name: 'By sea', legs: ['The Sound'] } },
      {
        date: -3,
        miles: 20,
        road: { legs: ['The Sound', 'The river'] },
        endings: [{ how: 'arrived' }],
      },
    ]);
    expect(await timeline.trails()).toMatchObject([{ name: 'By sea', behind: [path] }]);
    expect(timeline.totals).toMatchObject({ miles: 60, days: 3, first: -4 });
    expect(struck.totals).toMatchObject({ miles: 20, days: 1, first: 0 });
    expect([(await struck.days(-9, -1)).days, await struck.trails()]).toEqual([[], []]);
  });

  it('takes no harm from a title for a game session that was skipped', async () => {
    const { timeline } = await campaign({ type: 'TitleSession', number: 7, title: 'Lost' });
    expect((await timeline.sessions(0, Infinity)).map(({ number }) => number)).toEqual([21]);
  });
});

it.each([
  ['tinker', ['person Gleam']],
  ['gleam', ['person Gleam', 'journey By sea', 'note 2 June 2024']],
  ['MULE sold', ['note 2 June 2024']],
  ['moor', ['journey To the coast']],
  ['session 21', ['session Session 21: The ford']],
  ['jamna', []],
])('finds “%s”', async (query, expected) => {
  const { state, timeline } = await campaign();
  const [notes, journeys, sessions] = await Promise.all([
    timeline.notes(),
    timeline.journeys(),
    timeline.sessions(0, Infinity),
  ]);
  const found = find(findables(state, { notes, journeys, sessions }), query);
  expect(found.map(({ kind, title }) => `${kind} ${title}`)).toEqual(expected);
});
