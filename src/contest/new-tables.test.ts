import { expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { STARTERS } from '../model/tables/starters';
import { openContest } from './contest';
import { beginReplay } from './replay';

it('lets a replay draw from a table that was made and renamed meanwhile', async () => {
  const { ledger, log } = await openTestCampaign();
  const table = STARTERS[0].day;
  await ledger.act((action) => {
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, '2/dawn');
    action.give({ type: 'SaveTable', table });
    action.give({ type: 'SaveTable', table: { ...table, name: 'Bog' }, replaces: table.name });
  });
  const scouted = log.records.find((it) => it.events && rollIn(it)?.key === '1/1/scout/1');
  const replay = beginReplay(await openContest(log, scouted.n), { dice: { faces: [8] } }, 0);
  const { key, topic, suggested } = replay.ask.question;
  expect(topic).toBe('encounter');

  replay.answer({ type: 'DrawEncounter', key, table: 'Bog', row: 0 });
  expect(replay.ask.question.encounter.drawn.text).toBe(table.rows[0].text);
  replay.answer({ type: 'Choose', key, answer: suggested });
  expect([replay.ask, replay.setAside]).toEqual([null, []]);
  expect(replay.action.state.tables.map(({ name }) => name)).toEqual(['Bog']);
});
