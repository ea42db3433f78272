/** The campaigns that forms are walked in. Each opens the app on the play screen. */
import type { Page } from '@playwright/test';
import { keyed } from '../../src/campaign/testing/hexes';
import { ASH, MOOR, openTestCampaign, playUntil } from '../../src/campaign/testing/table';
import { place, prepare as event } from '../../src/campaign/testing/prep';
import { EXAMPLES } from '../../src/formats/rulebook/examples';
import { loadCoast } from '../fixtures/map';
import { button, onTheMoor, openRecords } from '../fixtures/moor';
import { openAt } from '../fixtures/questions';
import type { Waylog } from '../fixtures/waylog';

const long = { rules: 'long', legs: [{ ...MOOR, miles: 400 }] };
const rows = ['Wolves', 'A pedlar'].map((text, index) => ({
  from: index + 1,
  to: index + 1,
  text,
}));
const prepare = [{ type: 'SaveTable', table: { name: 'Moor', formula: 'd2', rows } }];

const toll = [event('Toll', { at: 'mile', mile: 10 })];

const frame = {
  name: 'Wilds',
  miles: 10,
  columns: 9,
  rows: 9,
  flat: false,
  shifted: 'odd',
  first: 1,
};
const grid = [
  { type: 'SaveGrid', frame },
  { type: 'StartExploration', name: 'Out', rules: 'daily', grid: 1, hex: [5, 5] },
];

async function openAfter(waylog: Waylog, play = (_action) => {}) {
  const { log, ledger } = await openTestCampaign();
  await ledger.act(play);
  return openRecords(waylog, log.records);
}

/** Opens the contest of the roll with this key, in the scene `moor`. */
export const contest = (key: string) => async (page: Page) => {
  const { n } = (await onTheMoor()).log.records.find(({ command }) => command?.key === key);
  await page.evaluate((hash) => (location.hash = hash), `#/history?entry=${n}`);
  await button(page, 'Contest').click();
};

export const SCENES = {
  dawn: (waylog: Waylog) => openAt(waylog, '2/dawn'),
  grid: (waylog: Waylog) => openAt(waylog, '6/check/c1', long),
  ambush: (waylog: Waylog) => openAt(waylog, '1/ambush/1', { given: { '1/scout/1': [20] } }),
  encounter: (waylog: Waylog) =>
    openAt(waylog, '1/encounter/1', { prepare, given: { '1/scout/1': [6] } }),
  cue: (waylog: Waylog) => openAt(waylog, 'prepared/1/0', { prepare: toll }),
  scene: (waylog: Waylog) => openAt(waylog, 'scene', { prepare: toll }),
  inn: (waylog: Waylog) =>
    openAt(waylog, 'place/1/1', {
      prepare: [...toll, place('Inn', ['rest'])],
      legs: [{ ...MOOR, stops: [{ page: 1, mile: 20 }] }],
    }),
  dusk: (waylog: Waylog) => openAt(waylog, '2/dusk'),
  night: (waylog: Waylog) => openAt(waylog, '1/night'),
  hitDice: (waylog: Waylog) => openAt(waylog, '1/hit-dice', { sheets: { Ash: { hp: 5 } } }),
  guideLost: (waylog: Waylog) =>
    openAfter(waylog, (action) => {
      action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
      playUntil(action, '1/guide/1');
      action.give({ type: 'Correct', why: 'fight', party: [{ who: ASH, dead: true }] });
    }),
  morning: (waylog: Waylog) => openAt(waylog, '2/morning', { rules: 'core' }),
  longRest: (waylog: Waylog) =>
    openAt(waylog, 'long-rest', { rules: 'core', given: { 'encounter/night': [20] } }),
  planners: (waylog: Waylog) => openAt(waylog, 'planners', long),
  boon: (waylog: Waylog) =>
    openAt(waylog, 'boon', { ...long, given: { planners: { who: [ASH] } } }),
  roles: (waylog: Waylog) => openAt(waylog, 'roles/1', long),
  huntsman: (waylog: Waylog) =>
    openAt(waylog, 'huntsman', {
      ...long,
      rations: 4,
      given: { 'roles/1': { roles: { c1: 'guide', c2: 'lookout', c3: 'scout', c4: 'scout' } } },
    }),
  roadAhead: (waylog: Waylog) => openAt(waylog, '1/day', long),
  moor: async (waylog: Waylog) => openRecords(waylog, (await onTheMoor()).log.records),
  housed: (waylog: Waylog) =>
    openAfter(waylog, (action) => {
      action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
      action.give({ type: 'ChangeRulebook', rulebook: EXAMPLES[0].rulebook });
    }),
  home: (waylog: Waylog) => openAfter(waylog),
  outfitted: (waylog: Waylog) =>
    openAfter(waylog, (action) => {
      const sheet = { name: 'Ash', traits: [{ name: 'Trance', kind: 'shortSleep' }] };
      action.give({ type: 'ReviseCharacter', who: ASH, sheet });
      action.give({ type: 'SetFollowers', followers: [{ name: 'Mule' }] });
      action.give({ type: 'ChangeSettings', settings: { water: true } });
    }),
  hexes: (waylog: Waylog) =>
    openAfter(waylog, (action) => {
      for (const command of [...grid, { type: 'EndExploration' }]) action.give(command);
    }),
  exploring: (waylog: Waylog) =>
    openAfter(waylog, (action) => {
      for (const command of [...grid, keyed([6, 5], { note: 'A cairn' })]) action.give(command);
      playUntil(action, 'hex/1/6/5/1');
    }),
  async map(waylog: Waylog) {
    const page = await openAfter(waylog);
    await loadCoast(page);
    return page;
  },
};
