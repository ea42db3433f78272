import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finished } from '../base/work';
import { rollIn } from '../campaign/entry';
import { randomOutfit } from '../campaign/testing/random-outfit';
import {
  luck,
  playRandomly,
  randomAnswer,
  randomParty,
  randomSettings,
} from '../campaign/testing/random-play';
import { randomRulebook } from '../campaign/testing/random-rulebook';
import { openTestCampaign } from '../campaign/testing/table';
import { campaignFileText, readCampaignFile } from '../log/format/file';
import { openLedger } from '../log/ledger/ledger';
import { lineage } from '../log/ledger/lineage';
import { memoryLog } from '../log/ledger/log';
import { runScenario } from '../scenario/run';
import { randomScenario, amongHexes } from '../scenario/testing/random-scenario';
import { verify } from '../verify/verify';
import { openContest, revisedRoll } from './contest';
import { previewOf } from './preview';
import { beginReplay } from './replay';
import { closeReplay } from './verdict';

const IDENTITY = { id: '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11', at: 1 };

async function playedCampaign(seed, rules, hexes) {
  const lucky = luck(seed);
  const campaign = await openTestCampaign({
    party: randomParty(lucky),
    settings: randomSettings(lucky),
    animals: true,
  });
  const { ledger, log } = campaign;
  await ledger.act((action) => {
    action.give({ type: 'StartSession' });
    if (seed % 2) for (const command of randomOutfit(lucky, action.state)) action.give(command);
    if (seed % 3 === 0) {
      const rulebook = randomRulebook(lucky, rules);
      const held = Object.fromEntries(rulebook.roles.map(({ id }) => [id, ['c1']]));
      action.give({ type: 'SaveRulebook', rulebook });
      action.give({ type: 'ChooseRulebook', rules, name: rulebook.name });
      action.give({ type: 'HoldRoles', held });
    }
    for (let turn = 0; turn < 160; turn++) playRandomly(lucky, action, { rules, hexes });
  });
  const rolls = (await lineage(log, log.head.tip)).filter(rollIn);
  fc.pre(rolls.length > 0);
  return { ...campaign, lucky, contest: await openContest(log, lucky.pick(rolls).n) };
}

function otherFaces({ contest, lucky }) {
  const { count, sides } = revisedRoll(contest, {});
  const face = lucky.pick([1, sides, lucky.roll(sides)]);
  return { dice: { faces: Array.from({ length: count }, () => face) } };
}

async function replayed({ contest, ledger, lucky, clock }, revision) {
  const replay = beginReplay(contest, revision, clock.now);
  let asked = 0;
  for (; replay.ask; asked++) replay.answer(randomAnswer(lucky, replay.ask.question));
  await ledger.branch(closeReplay(contest, replay, '', clock.now));
  return { asked, setAside: replay.setAside };
}

const notes = async (log) =>
  (await lineage(log, log.head.tip))
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type === 'NoteWritten' ? [[event.note, event.text, event.secret]] : [],
    );

const holds = (check) => fc.assert(fc.asyncProperty(fc.nat(), check), { seed: 4, numRuns: 20 });

describe.each([
  ['daily', 0],
  ['long', 0],
  ['core', 0],
  ['daily', 100],
  ['core', 100],
])('a replay under the %s rules, %i in 100 among hexes', (rules, hexes) => {
  it('equals playing afresh with that one roll changed', () =>
    holds(async (seed) => {
      const lucky = luck(seed);
      const routed = randomScenario(lucky, rules);
      const scenario = hexes ? amongHexes(lucky, routed) : routed;
      const { log } = await runScenario(scenario, IDENTITY);
      const rolls = log.records
        .filter(({ kind }) => kind === 'entry')
        .flatMap((entry) => rollIn(entry) ?? []);
      const { key: own, sides, who } = lucky.pick(rolls.filter(({ key }) => !key.includes('tie')));
      const key = own
        .replace(/^1\/(0\/)?/, '')
        .replace(who, scenario.party[who?.slice(1) - 1]?.name);
      const dice = [lucky.pick([1, sides]), lucky.roll(sides)];

      const contested = await runScenario({ ...scenario, contest: { key, dice } }, IDENTITY);
      const afresh = await runScenario(
        { ...scenario, dice: { ...scenario.dice, [key]: dice } },
        IDENTITY,
      );
      expect(contested.log.records.some(({ replays }) => replays)).toBe(true);
      expect(contested.days).toEqual(afresh.days);
    }));

  it('changes nothing with the same faces; with others, loses no note and nobody who joined, and is undone exactly', () =>
    holds(async (seed) => {
      const campaign = await playedCampaign(seed, rules, hexes);
      const { ledger, log } = campaign;
      const [before, written] = [ledger.current, await notes(log)];
      expect(previewOf(campaign.contest, {})).toMatchObject({
        days: [],
        correction: { party: [], rations: 0 },
      });
      const copy = { ...campaign, ledger: await openLedger(memoryLog(log.records), () => 0) };
      expect(await replayed(copy, {})).toEqual({ asked: 0, setAside: [] });
      expect(copy.ledger.current.state).toEqual(before.state);

      const revision = otherFaces(campaign);
      expect(previewOf(campaign.contest, revision).claimed.faces).toEqual(revision.dice.faces);
      await replayed(campaign, revision);

      const members = ({ state }) =>
        state.party.map(({ id, name, presence }) => [id, name, presence]);
      expect(await notes(log)).toEqual(written);
      expect(members(ledger.current)).toEqual(members(before));
      const file = campaignFileText(log.records);
      expect(readCampaignFile(file)).toEqual(log.records);
      expect(finished(verify(file)).fault).toBeUndefined();
      await ledger.undo();
      expect([ledger.current.state, ledger.current.recent]).toEqual([before.state, before.recent]);
    }));
});
