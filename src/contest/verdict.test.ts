import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { defaultAnswers } from '../campaign/play-on';
import { luck, playRandomly, randomParty, randomSettings } from '../campaign/testing/random-play';
import { ASH, COR, DUN, MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { readCampaignFile } from '../log/format/file';
import { openLedger } from '../log/ledger/ledger';
import { lineage } from '../log/ledger/lineage';
import { memoryLog } from '../log/ledger/log';
import { openContest, revisedRoll } from './contest';
import { adjusted } from './correction';
import { previewOf } from './preview';
import { beginReplay } from './replay';
import { assumeTheRest } from './stepping';
import { closeReplay, keepTheStory, takenBack, uphold } from './verdict';

const bonus = (amount) => ({ changes: [{ kind: 'bonus', name: 'Ring', amount }] });
const out = (miles) => ({
  type: 'StartJourney',
  name: 'Out',
  rules: 'daily',
  legs: [{ ...MOOR, miles }],
});

function court({ ledger, log }) {
  const entries = () => lineage(log, log.head.tip);
  const give = (...commands) => ledger.act((action) => commands.forEach((it) => action.give(it)));
  // A contest remembers what its verdicts are worth, so it is kept until the log grows.
  let open;
  async function contest(key) {
    if (open?.roll.key === key && open.next === log.head.n + 1) return open;
    const { n } = (await entries()).findLast((entry) => rollIn(entry)?.key === key);
    return (open = await openContest(log, n));
  }
  return {
    ...{ entries, give, contest, play: ledger.act },
    state: () => ledger.current.state,
    verdicts: async () =>
      (await entries()).flatMap(({ events }) => events.filter((it) => 'verdict' in it)),
    uphold: async (key) => give(...uphold(await contest(key), '')),
    async keep(key, revision, edited = undefined) {
      const contested = await contest(key);
      const { claimed, correction } = previewOf(contested, revision);
      await give(...keepTheStory(contested, '', claimed, edited ?? correction));
    },
    async replay(key, revision) {
      const contested = await contest(key);
      const replay = beginReplay(contested, revision, 0);
      assumeTheRest(replay);
      await ledger.branch(closeReplay(contested, replay, '', 0));
      return replay.setAside.map(({ why }) => why);
    },
  };
}

describe('in release 1’s sample, at dawn on 5 June', () => {
  const [GUIDE, FORAGE] = ['2/4/guide/2', '2/4/forage'];

  async function sample() {
    const file = new URL('../log/fixtures/format-1-sample.jsonl', import.meta.url);
    const log = memoryLog(readCampaignFile(readFileSync(file, 'utf8')));
    const game = court({ log, ledger: await openLedger(log, () => 0) });
    await game.play((action) => {
      while (action.state.journey.day < 6) action.give(defaultAnswers(action.question)[0]);
    });
    expect(game.state().rations).toBe(36);
    return game;
  }

  it('a correction goes with the outcome that it mended, and comes back with it', async () => {
    const game = await sample();
    await game.keep(FORAGE, bonus(5));
    expect(game.state().rations).toBe(40);
    expect(await game.replay(GUIDE, bonus(5))).toContain('it has nothing left to mend');
    expect(game.state().rations).toBe(40);
    expect((await game.verdicts())[0].changed).toEqual([]);
    await game.replay(GUIDE, { changes: [] });
    expect(game.state().rations).toBe(40);
    expect((await game.verdicts())[0].changed).toEqual(['Rations +4.']);
  });

  it.each([
    [GUIDE, FORAGE],
    [FORAGE, GUIDE],
  ])('two claims to the same rations are paid once: %s, then %s', async (first, second) => {
    const game = await sample();
    const rations = [];
    for (const verdict of [
      () => game.keep(first, bonus(5)),
      () => game.keep(second, bonus(5)),
      () => game.uphold(first),
      () => game.uphold(second),
    ]) {
      await verdict();
      rations.push(game.state().rations);
    }
    expect(rations).toEqual([40, 40, 40, 36]);
  });

  it('replaying a later roll mends the correction for an earlier one', async () => {
    const game = await sample();
    await game.keep(GUIDE, bonus(5));
    await game.replay(FORAGE, bonus(5));
    expect(game.state().rations).toBe(40);
  });

  it('upholding takes back the correction as the DM gave it, once', async () => {
    const game = await sample();
    await game.keep(FORAGE, bonus(5), { party: [], rations: 7 });
    await game.uphold(FORAGE);
    await game.uphold(FORAGE);
    expect(game.state().rations).toBe(36);
    expect((await game.verdicts()).map(({ changed }) => changed)).toEqual([
      ['Rations +7.'],
      ['Rations −7.'],
      [],
    ]);
  });
});

it.each([
  ['follows the claim’s worth', 4, 4, 8, 8],
  ['keeps the DM’s edit', 6, 4, 8, 10],
  ['stays as it is while the worth does', 3, 0, 0, 3],
  ['goes when there is nothing to mend', 6, 4, 0, 0],
  ['never turns a gain into a loss', 1, 4, 2, 0],
])('a correction that is worked out again %s', (_, ...amounts) => {
  const [given, was, now, wanted] = amounts.map((rations) => ({ party: [], rations }));
  expect(adjusted(given, was, now)).toEqual(wanted);
});

it('lists only what a correction really changed', async () => {
  const game = court(await openTestCampaign());
  await game.play((action) => (action.give(out(100)), playUntil(action, 'dusk')));
  await game.keep('1/1/guide/1', bonus(1), { party: [{ who: ASH, hp: 50 }], rations: -99 });
  expect((await game.verdicts())[0].changed).toEqual(['Rations −40.']);
});

it('can play on from the last recorded entry to the arrival that the preview showed', async () => {
  const game = court(await openTestCampaign());
  await game.play((action) => (action.give(out(20)), playUntil(action)));
  const contest = await game.contest('1/1/guide/2');
  const replay = beginReplay(contest, bonus(-20), 0);
  expect([replay.ask, replay.behind]).toEqual([null, true]);
  replay.playOn();
  expect(replay.ask.question.key).toBe('1/1/daily/c1');
  assumeTheRest(replay);
  expect([replay.ask, replay.behind]).toEqual([null, false]);
  expect(replay.action.state).toMatchObject({ journey: null, today: 1 });
  expect(previewOf(contest, bonus(-20)).revised.arrivals.get(1).date).toBe(1);
});

it('reuses both answers when two new Guides were asked for under one key', async () => {
  const game = court(await openTestCampaign());
  await game.play((action) => {
    action.give(out(100));
    playUntil(action, '1/guide/2');
    for (const [gone, who] of [
      [ASH, COR],
      [COR, DUN],
    ]) {
      action.give({ type: 'SetPresence', who: gone, presence: 'sitting-out' });
      action.give({ type: 'Choose', key: '1/1/new-guide/2', answer: { topic: 'guide', who } });
    }
    playUntil(action, 'dusk');
  });
  const { ask, setAside, action } = beginReplay(await game.contest('1/1/guide/1'), bonus(1), 0);
  const named = action.entries.flatMap(({ events }) =>
    events.flatMap(({ type, who }) => (type === 'GuideNamed' ? who : [])),
  );
  expect([ask, setAside, named]).toEqual([null, [], [COR, DUN]]);
});

describe.each(['daily', 'long', 'core'])('any mix of verdicts under the %s rules', (rules) => {
  const condition = ({ party, rations }) => ({
    rations,
    party: party.map(({ hp, hitDice, exhaustion, fortitudeDc, dead }) => {
      return { hp, hitDice, exhaustion, fortitudeDc, dead };
    }),
  });
  const verdicts = fc.array(fc.constantFrom('keep', 'keep', 'uphold', 'replay', 'play'), {
    minLength: 7,
    maxLength: 7,
  });

  it('leaves the state that each preview showed', async () => {
    const property = fc.asyncProperty(fc.nat(), verdicts, async (seed, moves) => {
      const lucky = luck(seed);
      const party = randomParty(lucky);
      const game = court(await openTestCampaign({ party, settings: randomSettings(lucky) }));
      const play = (turns) =>
        game.play((action) => {
          action.give({ type: 'StartSession' });
          for (let turn = 0; turn < turns; turn++) playRandomly(lucky, action, { rules });
        });
      await play(60);
      let last;
      for (const move of moves) {
        const keys = (await game.entries()).flatMap((entry) => rollIn(entry)?.key ?? []);
        if (move === 'play' || keys.length === 0) {
          await play(15);
          continue;
        }
        const key = (last = keys.includes(last) && lucky.chance(40) ? last : lucky.pick(keys));
        const contest = await game.contest(key);
        const { count, sides } = revisedRoll(contest, {});
        const faces = Array(count).fill(lucky.pick([1, sides]));
        const revision = move === 'uphold' ? {} : { dice: { faces } };
        const { revised, recorded, cutShort, claimed, correction } = previewOf(contest, revision);
        if (cutShort) continue;
        const shown = (move === 'uphold' && !takenBack(contest) ? recorded : revised).state;
        if (move === 'keep') await game.give(...keepTheStory(contest, '', claimed, correction));
        else await game[move](key, revision);

        const { session } = game.state();
        if (move === 'replay') expect(game.state()).toEqual({ ...shown, session });
        else expect(condition(game.state())).toEqual(condition(shown));
        if (move === 'uphold') continue;
        // Nothing is paid twice: the same claim again is worth nothing more.
        const again = previewOf(await game.contest(key), revision).revised.state;
        expect(condition(again)).toEqual(condition(game.state()));
      }
    });
    await fc.assert(property, { seed: 15, numRuns: 6, endOnFailure: true });
  }, 120_000);
});
