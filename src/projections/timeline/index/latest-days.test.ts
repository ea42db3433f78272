import { expect, it } from 'vitest';
import { MOOR, openTestCampaign, playUntil } from '../../../campaign/testing/table';
import { earlyTimeline, openTimeline } from '../timeline';

it('the latest days are as the whole index has them, and do not wait for it', async () => {
  const { log, ledger } = await openTestCampaign();
  await ledger.act((action) => {
    action.give({ type: 'StartSession' });
    action.give({ type: 'WriteNote', text: 'Long ago.', secret: false });
    for (let until = 1; until <= 100; until++) action.give({ type: 'PassDays', until });
    action.give({ type: 'ReviseNote', note: 1, text: 'Longer ago.', secret: false });
    action.give({ type: 'StartSession' });
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, null);
    action.give({ type: 'WriteNote', text: 'There.', secret: false });
  });
  let arrive;
  const early = (await earlyTimeline(log, log.head.tip))(new Promise((done) => (arrive = done)));
  const [lately, longAgo] = [await early.days(70, 110), early.days(0, 0)];

  const whole = await openTimeline(log, log.head.tip);
  expect(lately).toEqual(await whole.days(70, 110));
  expect(lately.days.at(-1).notes).toMatchObject([{ text: 'There.' }]);
  arrive(whole);
  expect((await longAgo).days[0].notes).toMatchObject([{ text: 'Longer ago.' }]);
});
