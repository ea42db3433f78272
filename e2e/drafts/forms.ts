/**
 * Every form in the app, under the name that it gives to `keepDraft`. drafts.spec.ts opens each,
 * fills it in, reloads, opens it again and looks for what was typed. forms.test.ts fails if a form
 * in the source is missing here.
 */
import type { Page } from '@playwright/test';
import { simpleCalendar } from '../../src/formats/calendar/testing/files';
import { more } from '../fixtures/table';
import { contest, type SCENES } from './scenes';

export interface Walk {
  /** The campaign that it is tried in. Forms of one scene share a window, and submit nothing. */
  scene: keyof typeof SCENES;
  /** The address to start from, if not `play`. */
  at?: string;
  open?: (page: Page) => Promise<unknown>;
  /** By each control's label: text to type, an option's label to select, or whether to tick. */
  fill: Record<string, string | boolean>;
}

const tool = (name: string) => (page: Page) => more(page, name);
const press =
  (...names: (string | RegExp)[]) =>
  async (page: Page) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).first().click();
  };

const PASTE = 'Or paste cells, with their headings';

function pickCalendar(page: Page) {
  const buffer = Buffer.from(JSON.stringify({ exportVersion: 2, calendars: [simpleCalendar()] }));
  return page
    .getByLabel('Import a calendar')
    .setInputFiles({ name: 'dale.json', mimeType: 'application/json', buffer });
}

async function saveRoute(page: Page) {
  await page.getByLabel('Leg 1 name').fill('The moor');
  await page.getByLabel('Leg 1 miles').fill('30');
  await press('Save route')(page);
}

async function layGrid(page: Page) {
  const heading = page.getByRole('heading', { name: /Here be hexes|Line up the grid/ });
  if ((await heading.textContent()) !== 'Here be hexes') return;
  await press('New grid')(page);
  await page.getByLabel('Lies on').selectOption({ index: 1 });
  await press('Make the grid')(page);
}

async function openTrait(page: Page) {
  await press('Traits')(page);
  await page.getByRole('dialog').locator('summary').click();
}

export const FORMS: Record<string, Walk> = {
  'table-address': {
    scene: 'dawn',
    open: press('Invite the players'),
    fill: { 'Address to show': '127.0.0.1:9' },
  },
  note: {
    scene: 'dawn',
    open: press('Note'),
    fill: { Note: 'A heron', 'The players may read it': true },
  },
  page: {
    scene: 'home',
    at: 'world',
    open: press('New person'),
    fill: { Name: 'Jamna', Secrets: 'A spy' },
  },
  prepared: {
    scene: 'home',
    at: 'prep',
    open: press('Prepare an event'),
    fill: { Title: 'Toll', Mile: '12' },
  },
  'hex-grid': {
    scene: 'hexes',
    at: 'hexes',
    open: press('New grid'),
    fill: { Name: 'Isles', Rows: '40' },
  },
  brush: {
    scene: 'hexes',
    at: 'hexes',
    open: async (page) => {
      await page.getByRole('radio', { name: 'Paint' }).check();
      await press('New brush')(page);
    },
    fill: { Name: 'Scree', DC: '17' },
  },
  'hex-key': {
    scene: 'hexes',
    at: 'hexes',
    open: press('Edit the hex'),
    fill: { 'A note for you alone': 'A cairn' },
  },
  'import-key': {
    scene: 'hexes',
    at: 'hexes',
    open: press('Import a key'),
    fill: { [PASTE]: 'Hex,Place' },
  },
  explore: { scene: 'hexes', open: press('Explore'), fill: { 'From hex': '0203' } },
  pause: {
    scene: 'exploring',
    fill: { 'Go no further today The rest of the march is given up.': true },
  },
  'move-party': {
    scene: 'exploring',
    open: tool('Move the party, or tell it where it is'),
    fill: { 'Move it to hex': '0203' },
  },
  'end-exploration': {
    scene: 'exploring',
    open: tool('End the exploration'),
    fill: { 'Reason (optional)': 'The rains' },
  },
  'line-up': {
    scene: 'map',
    at: 'hexes?lining=1',
    open: layGrid,
    fill: { 'First hex’s printed number (optional)': '0304' },
  },
  'prepared-cue': { scene: 'cue', fill: { 'If postponed, days to wait': '4' } },
  scene: { scene: 'scene', fill: { 'How it went (optional)': 'They paid' } },
  place: { scene: 'inn', fill: { 'Rest here in safety': true, Nights: '3' } },
  reword: {
    scene: 'inn',
    at: 'timeline',
    open: press('Reword'),
    fill: { 'What the players are told': 'A chain bars the road' },
  },
  passage: {
    scene: 'inn',
    at: 'journal',
    open: press(/^Write on Day 1/),
    fill: { 'Title (optional)': 'Heather' },
  },
  'call-encounter': {
    scene: 'home',
    open: tool('An encounter now'),
    fill: { 'What the party meets': 'A bear' },
  },
  'record-journey': {
    scene: 'home',
    at: 'timeline?view=sessions',
    open: press('Record a journey'),
    fill: { Name: 'By sea', Bree: false, 'The account': 'A fair wind' },
  },
  'next-session': {
    scene: 'home',
    at: 'timeline?view=sessions',
    open: press('Number the next session'),
    fill: { 'Its number': '21' },
  },
  'old-notes': {
    scene: 'home',
    at: 'timeline?view=sessions',
    open: press('Bring in old notes'),
    fill: { 'The players may read them, every word': true },
  },
  restock: { scene: 'dawn', open: tool('Restock'), fill: { 'Rations to add': '7' } },
  dawn: {
    scene: 'dawn',
    fill: { Rush: true, Scout: 'Nobody', 'Bad weather makes the day difficult': true },
  },
  fight: {
    scene: 'dawn',
    open: press('After a fight'),
    fill: { 'Ash: Hit points': '-7', 'Bree: dead': true },
  },
  obstacle: {
    scene: 'dawn',
    open: tool('Call an obstacle'),
    fill: { 'What is in the way': 'A ford', DC: '17' },
  },
  'role-dc': {
    scene: 'dawn',
    open: tool('Set a DC for a role'),
    fill: { Role: 'Scout', DC: '14' },
  },
  reason: {
    scene: 'dawn',
    open: tool('Halt the journey'),
    fill: { 'Reason (optional)': 'A siege' },
  },
  weather: { scene: 'dawn', open: press('Weather'), fill: { Today: 'Clear skies' } },
  'session-title': {
    scene: 'dawn',
    open: press(/^Session/, /^Start session/),
    fill: { 'Title (optional)': 'The ford' },
  },
  dice: { scene: 'grid', fill: { 'Ash: d20': '17', 'Cor: d20': '9' } },
  'change-roll': {
    scene: 'grid',
    open: press('Change the roll: Ash'),
    fill: { Change: 'Bonus or penalty', Amount: '2' },
  },
  ambush: { scene: 'ambush', fill: { 'Lay an ambush An encounter, on the party’s terms.': true } },
  encounter: {
    scene: 'encounter',
    fill: { 'How it ended, or why you wave it off (optional)': 'They fled' },
  },
  'pick-encounter': {
    scene: 'encounter',
    open: press('Pick from a table'),
    fill: { Row: '2: A pedlar' },
  },
  dusk: {
    scene: 'dusk',
    fill: { 'Cor: camp role': 'Cook', 'Ash: shift 3': true, 'Dun fasts': true },
  },
  night: { scene: 'night', fill: { 'Stay up No rest, and a sleep save for everybody.': true } },
  'hit-dice': { scene: 'hitDice', fill: { 'Ash: Hit Dice to spend': '2' } },
  'new-guide': { scene: 'guideLost', fill: { Guide: 'Dun' } },
  morning: { scene: 'morning', fill: { Slow: true, 'Dun’s role': 'No role' } },
  'long-rest': {
    scene: 'longRest',
    fill: { 'The rest is lost Wounds and exhaustion stay as they are.': true },
  },
  planners: { scene: 'planners', fill: { 'Dun (+0)': false } },
  boon: {
    scene: 'boon',
    fill: { 'Inspiration One character has advantage on one roll.': true, 'For whom': 'Cor' },
  },
  roles: { scene: 'roles', fill: { 'Dun’s role': 'Guide (Persuasion +0)' } },
  huntsman: { scene: 'huntsman', fill: { Huntsman: 'Nobody' } },
  'pass-days': { scene: 'home', open: press('Let days pass'), fill: { Days: '12' } },
  'new-character': {
    scene: 'home',
    at: 'party',
    open: press('Add a character'),
    fill: { Name: 'Eve', Level: '5' },
  },
  'edit-character': {
    scene: 'home',
    at: 'party',
    open: press(/Edit or level up/),
    fill: { 'Max HP': '44' },
  },
  traits: { scene: 'outfitted', at: 'party', open: openTrait, fill: { Name: 'Luck' } },
  followers: {
    scene: 'outfitted',
    at: 'party',
    open: press(/Mule/),
    fill: { 'Follower 1: name': 'Bess' },
  },
  supply: {
    scene: 'home',
    at: 'party',
    open: press('Gold or another supply'),
    fill: { Name: 'Oil', Amount: '6' },
  },
  water: { scene: 'outfitted', at: 'party', open: press(/^No water/), fill: { 'Room for': '30' } },
  rations: { scene: 'home', at: 'party', fill: { Rations: '55' } },
  table: {
    scene: 'home',
    at: 'tables',
    open: press('Write a table'),
    fill: { Name: 'Fen', 'Encounter, row 1': 'Eels' },
  },
  'import-table': {
    scene: 'home',
    at: 'tables',
    open: press('Paste or import'),
    fill: { 'Or paste a table': '1 Eels\n2 Fog', Name: 'Fen' },
  },
  'starter-tables': {
    scene: 'home',
    at: 'tables',
    open: press('Starter tables'),
    fill: { Marsh: true },
  },
  rulebook: {
    scene: 'home',
    at: 'rulebooks',
    fill: { 'Rulebook’s name': 'Long legs', 'Miles in a stretch': '14' },
  },
  'rulebook-trial': { scene: 'home', at: 'rulebooks', fill: { Rations: '77' } },
  held: { scene: 'housed', open: press('Healer: nobody'), fill: { Bree: true } },
  'rule-settings': {
    scene: 'home',
    at: 'plan',
    open: press('Rule settings'),
    fill: { '2024 rules': true },
  },
  'go-to-date': {
    scene: 'home',
    at: 'timeline?view=month',
    open: press('Go to a date'),
    fill: { Day: '19' },
  },
  'branch-name': {
    scene: 'home',
    at: 'history',
    open: press(/^Branches/, 'Name'),
    fill: { Name: 'The real one' },
  },
  'new-campaign': {
    scene: 'home',
    at: 'campaigns',
    open: press('New campaign'),
    fill: { Name: 'Fen', Day: '19' },
  },
  'rename-campaign': {
    scene: 'home',
    at: 'campaigns',
    open: press('Rename Test'),
    fill: { Name: 'Fen' },
  },
  'rename-map': {
    scene: 'map',
    at: 'map',
    open: press('Rename the map'),
    fill: { Name: 'The North' },
  },
  'save-route': { scene: 'home', at: 'plan', open: saveRoute, fill: { Name: 'The old road' } },
  day: {
    scene: 'roadAhead',
    fill: { 'Everybody is fed today without rations': true, 'How (optional)': 'Goodberry' },
  },
  'real-dice': { scene: 'dawn', open: tool('Who rolls real dice'), fill: { Cor: false } },
  forecast: {
    scene: 'dawn',
    open: press('Forecast'),
    fill: { 'Cor, on the road': 'Cartographer' },
  },
  'change-route': { scene: 'dawn', at: 'plan?change=1', fill: { 'Leg 1 miles': '120' } },
  plan: {
    scene: 'dawn',
    at: 'plan',
    fill: { Journey: 'Home', 'Leg 1 name': 'The fen', 'Leg 1 miles': '12' },
  },
  calendar: { scene: 'dawn', at: 'calendar', fill: { 'Calendar name': 'The Dale’s' } },
  'import-calendar': {
    scene: 'home',
    at: 'calendar',
    open: pickCalendar,
    fill: { Name: 'Ours', Greening: 'Summer' },
  },
  'import-party': {
    scene: 'home',
    at: 'party',
    open: press('Import'),
    fill: { [PASTE]: 'Name,Level\nEve,3' },
  },
  'import-route': {
    scene: 'home',
    at: 'plan',
    open: press('Import'),
    fill: { [PASTE]: 'Leg,Miles\nFen,3' },
  },
  'map-scale': {
    scene: 'map',
    at: 'map',
    open: press('Set the scale again'),
    fill: { 'Miles between them': '75' },
  },
  contest: {
    scene: 'moor',
    open: contest('1/1/guide/1'),
    fill: { 'Faces, or =total': '12', 'The claim, for the journal': 'Misread' },
  },
  correction: {
    scene: 'moor',
    async open(page) {
      await contest('1/3/daily/c4')(page);
      await page.getByLabel('Faces, or =total').fill('1');
      await press('Keep the story')(page);
    },
    fill: { 'Ash: Hit points': '-3' },
  },
  'more-dice': {
    scene: 'moor',
    async open(page) {
      await contest('1/3/daily/c2')(page);
      const faces = page.getByLabel('Faces, or =total');
      // The second time, the replay is already under way.
      await faces.or(page.getByLabel('1 more face')).waitFor();
      if (await faces.isHidden()) return;
      await faces.fill('1');
      await press('Replay')(page);
    },
    fill: { '1 more face': '14' },
  },
};
