import { beforeAll, describe, expect, it } from 'vitest';
import { finished } from '../base/work';
import { openContest, revisedRoll } from '../contest/contest';
import { previewOf } from '../contest/preview';
import { beginReplay } from '../contest/replay';
import { asStored, closeReplay, isCorrected, keepTheStory } from '../contest/verdict';
import { initialState, workingCopy } from '../engine/state/state';
import { campaignFileText, readCampaignFile } from '../log/format/file';
import { openLedger } from '../log/ledger/ledger';
import { applyEntry, lineage } from '../log/ledger/lineage';
import { memoryLog } from '../log/ledger/log';
import { exploreCommands } from '../model/hex/messages';
import { sessionRecap } from '../projections/journal/recap';
import { textOf } from '../projections/journal/testing/journals';
import { ANY_CANARY, entriesWithOtherSecrets } from '../projections/journal/testing/secrets';
import { callForRolls } from '../projections/players/call';
import { playersView } from '../projections/players/view';
import { routePicture } from '../projections/route/picture';
import { routesOf } from '../projections/route/routes';
import { ownView } from '../projections/seats/own';
import { openTimeline } from '../projections/timeline/timeline';
import { draftVault } from '../projections/vault/pages';
import { verify } from '../verify/verify';
import { rollIn } from './entry';
import { randomDeskWork } from './testing/random-desk';
import { randomOutfit } from './testing/random-outfit';
import {
  luck,
  playOneOf,
  playRandomly,
  randomAnswer,
  randomParty,
  randomSettings,
} from './testing/random-play';
import { randomRulebook } from './testing/random-rulebook';
import { openTestCampaign } from './testing/table';
import { commandSchema } from './vocabulary';

/** `SEEDS=100-119` plays twenty other campaigns of each kind. */
const [FIRST, LAST = FIRST] = (process.env.SEEDS ?? '1').split('-').map(Number);
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index);
const ACTIONS = { least: 30, most: 150 };
/** What other commands need to have gone before them. */
const GROUNDWORK = new Set([
  ...['SaveGrid', 'SaveBrush', 'SaveTable', 'SavePrepared', 'SavePage'],
  ...['CallEncounter', 'HaltJourney'],
]);

const typesOf = (schemas) => schemas.map(({ shape }) => shape.type.value);
const [AMONG_HEXES, ON_A_ROUTE] = [typesOf(exploreCommands), ['StartJourney', 'ChangeLegs']];

/** Each with the commands that it has no place for. */
const KINDS = [
  { rules: 'daily', hexes: 0, without: AMONG_HEXES },
  { rules: 'long', hexes: 0, without: [...AMONG_HEXES, 'CallObstacle'] },
  { rules: 'core', hexes: 0, without: [...AMONG_HEXES, 'CallObstacle'] },
  { rules: 'daily', hexes: 80, without: ON_A_ROUTE },
  { rules: 'core', hexes: 80, without: [...ON_A_ROUTE, 'CallObstacle'] },
];

async function contestSomeRoll({ ledger, log }, lucky) {
  const rolls = ledger.current.recent.filter(rollIn);
  if (rolls.length === 0) return;
  const contest = await openContest(log, lucky.pick(rolls).n);
  const { count, sides } = revisedRoll(contest, {});
  const revision = { dice: { faces: Array(count).fill(lucky.pick([1, sides])) } };
  if (lucky.chance(50)) {
    const { claimed, correction } = previewOf(contest, revision);
    const verdict = keepTheStory(contest, 'XCLAIM', claimed, correction);
    return ledger.act((action) => verdict.forEach((command) => action.give(command)));
  }
  const replay = beginReplay(contest, revision, 0);
  while (replay.ask) replay.answer(randomAnswer(lucky, replay.ask.question));
  const closed = closeReplay(contest, replay, 'XCLAIM', 0);
  return ledger.branch({ entries: asStored(contest, closed), state: closed.state });
}

/** A party with nobody left could only let days pass. */
function rally(action) {
  const { party } = action.state;
  if (party.some(({ dead, presence, hireling }) => !dead && !hireling && presence === 'present'))
    return;
  action.give({ type: 'AddCharacter', sheet: { name: `Heir ${party.length}`, maxHp: 30 } });
  action.give({ type: 'Correct', why: 'restock', rations: 40, pools: { water: 40 } });
}

/** Plays until every command has been given. `stops` is where it stood after each action. */
async function playEverything(seed, { rules, hexes, without }) {
  const lucky = luck(`${seed} ${rules} ${hexes}`);
  const [party, settings] = [randomParty(lucky), randomSettings(lucky)];
  const campaign = await openTestCampaign({ seed: 'XSEED', party, settings, animals: true });
  const { ledger, log } = campaign;
  const { state } = ledger.current;
  const rulebook = randomRulebook(lucky, rules);
  const prepared = [
    ...randomOutfit(lucky, state),
    ...['SaveTable', 'SaveTable', 'SaveTable', 'SaveMap'].map((type) =>
      randomDeskWork(lucky, { state }, type),
    ),
    { type: 'SaveRulebook', rulebook },
    ...(lucky.chance(50) ? [{ type: 'ChooseRulebook', rules, name: rulebook.name }] : []),
  ];
  await ledger.act((action) => prepared.forEach((command) => action.give(command)));
  const untried = new Set(typesOf(commandSchema.options).filter((it) => !without.includes(it)));
  const stops = [ledger.current];
  for (let turn = 0; turn < ACTIONS[untried.size > 0 ? 'most' : 'least']; turn++) {
    if (lucky.chance(6)) await contestSomeRoll(campaign, lucky);
    else
      await ledger.act((action) => {
        // The ledger may run this twice.
        const again = luck(`${seed} ${rules} ${hexes} ${turn}`);
        rally(action);
        const wanted = new Set(untried);
        for (let step = 0; step < 8; step++) {
          playRandomly(again, action, { rules, hexes, desk: 15 });
          if (wanted.size > 0 && turn > 15 && step % 2) playOneOf(again, action, GROUNDWORK);
          if (wanted.size > 0) wanted.delete(playOneOf(again, action, wanted));
        }
      });
    for (const { command } of log.records) untried.delete(command?.type);
    if (ledger.current !== stops.at(-1)) stops.push(ledger.current);
  }
  return { ...campaign, lucky, untried, stops, entries: await lineage(log, log.head.tip) };
}

function shownAtTheTable({ state, recent }, trails) {
  const seated = state.party.map(({ id }) => id);
  return {
    window: playersView(state, recent, { seated, trails }),
    seats: seated.map((who) => ownView({ state, recent, salt: 'salt', who })),
    call: callForRolls(state),
  };
}

function written(entries, state, walked = entries) {
  const audience = 'players';
  const { sketches } = finished(routesOf(state.seed, walked, audience));
  return {
    journal: textOf({ entries, state }, { audience, dice: true }),
    recap: sessionRecap(initialState(state.seed), entries, state.reckoning),
    pictures: sketches.map((sketch) => [sketch.map, atob(routePicture(sketch))]),
  };
}

/** The first secret in it, with the words around. */
function leaks(output) {
  const text = JSON.stringify(output);
  const at = text.search(new RegExp(`${ANY_CANARY.source}|\\bDC\\b`));
  return at < 0 ? undefined : text.slice(Math.max(0, at - 80), at + 40);
}

describe.each(SEEDS.flatMap((seed) => KINDS.map((kind) => ({ seed, ...kind }))))(
  'campaign $seed under the $rules rules, $hexes% among hexes',
  (kind) => {
    let played;
    beforeAll(async () => void (played = await playEverything(kind.seed, kind)), 180_000);

    it('is given every command', () => expect([...played.untried]).toEqual([]));

    it('is the same when folded from nothing', () => {
      const state = workingCopy(initialState('XSEED'));
      for (const entry of played.entries) applyEntry(state, entry);
      expect(state).toEqual(played.ledger.current.state);
    });

    it('is the same when exported and imported, and then undone and redone', async () => {
      const file = campaignFileText(played.log.records);
      expect(finished(verify(file)).fault).toBeUndefined();
      const ledger = await openLedger(memoryLog(readCampaignFile(file)), () => 0);
      expect(ledger.current).toEqual(played.ledger.current);
      const stops = played.stops.slice(-12).map(({ state }) => state);
      for (const state of stops.toReversed().slice(1)) {
        await ledger.undo();
        expect(ledger.current.state).toEqual(state);
      }
      for (const state of stops.slice(1)) {
        await ledger.redo();
        expect(ledger.current.state).toEqual(state);
      }
    });

    it('is the same when replayed from an early roll with an unchanged answer', async () => {
      for (const { n } of played.entries.filter(rollIn)) {
        const contest = await openContest(played.log, n);
        if (isCorrected(contest)) continue;
        const { ask, setAside, action } = beginReplay(contest, {}, 0);
        expect({ ask, setAside }).toEqual({ ask: null, setAside: [] });
        return expect(action.state).toEqual(played.ledger.current.state);
      }
      expect.unreachable('No roll was made.');
    });

    it('shows no secret in the players’ window or at their seats', async () => {
      const trails = await (await openTimeline(played.log, played.log.head.tip)).trails();
      for (const stop of played.stops) expect(leaks(shownAtTheTable(stop, trails))).toBeUndefined();
    });

    it('writes no secret for the players, and the same whatever the secrets are', () => {
      const { log, entries, ledger } = played;
      const { state } = ledger.current;
      const ours = written(entries, state);
      const reading = { audience: 'players', dice: false, style: 'obsidian' };
      const vault = finished(draftVault(log.summary, entries, reading));
      expect(leaks([ours, vault])).toBeUndefined();
      // Other lost days would put the party on another leg, and which leg it is on is no secret.
      const walked = entriesWithOtherSecrets(entries, 'DaysLost');
      expect(written(entriesWithOtherSecrets(entries), state, walked)).toEqual(ours);
      expect(leaks(textOf({ entries, state }, { audience: 'dm' }))).toBeDefined();
    });
  },
);
