import type { Of } from '../base/message';
import type { Action } from '../campaign/action';
import { defaultAnswers } from '../campaign/play-on';
import type { CoreCommandInput } from '../engine/state/core-commands';
import type { LogRecord } from '../log/format/records';
import { beginCampaign, type NewCampaign } from '../log/ledger/begin';
import { GREGORIAN } from '../model/calendar/presets';
import { STARTERS, type Starter } from '../model/tables/starters';

type Sheet = Of<CoreCommandInput, 'AddCharacter'>['sheet'];
type Legs = Of<CoreCommandInput, 'StartJourney'>['legs'];

export const SAMPLE_NAME = 'The Lantern Road';

/** Fixed, so that everybody's sample tells the same story. */
const SEED = 'the lantern road';

const PARTY: Sheet[] = [
  {
    name: 'Maren',
    level: 4,
    maxHp: 36,
    hitDie: 10,
    bonus: {
      survival: 7,
      nature: 3,
      perception: 5,
      stealth: 3,
      animalHandling: 3,
      con: 2,
      conSave: 2,
      str: 1,
    },
  },
  {
    name: 'Tobbin',
    level: 4,
    maxHp: 27,
    hitDie: 8,
    bonus: { stealth: 8, perception: 4, persuasion: 4, survival: 1, con: 1, conSave: 1, str: -1 },
  },
  {
    name: 'Isaude',
    level: 4,
    maxHp: 22,
    hitDie: 6,
    bonus: { history: 6, nature: 6, perception: 1, survival: 1, con: 1, conSave: 1, str: -1 },
  },
  {
    name: 'Hask',
    level: 4,
    maxHp: 45,
    hitDie: 12,
    utensils: true,
    bonus: {
      intimidation: 3,
      animalHandling: 3,
      survival: 2,
      perception: 1,
      con: 3,
      conSave: 5,
      str: 4,
    },
  },
];

const tablesOf = (terrain: string): Pick<Legs[number], 'dayTable' | 'nightTable'> => {
  const starter = STARTERS.find((each) => each.terrain === terrain);
  return { dayTable: starter?.day.name, nightTable: starter?.night.name };
};

const TO_THE_FERRY: Legs = [
  { name: 'The Orchard Road', miles: 20, dc: 5, factor: 0.5, ...tablesOf('Road') },
  {
    name: 'Harrow Downs',
    miles: 25,
    dc: 10,
    ...tablesOf('Road'),
    lore: 'Every barrow here has its door to the west, and the sheep will not graze in front of one.',
  },
];

const TO_THE_TOWER: Legs = [
  {
    name: 'The Reed Causeway',
    miles: 30,
    dc: 10,
    ...tablesOf('Marsh'),
    lore: 'Eel-catchers mark the safe stones with white paint each spring.',
  },
  {
    name: 'The Mirewood',
    miles: 25,
    dc: 15,
    difficult: true,
    factor: 2,
    ...tablesOf('Forest'),
    lore: 'The pale lights are only fungus. The blue ones are not.',
  },
  { name: 'Beacon Moor', miles: 30, dc: 10, factor: 1.5, ...tablesOf('Marsh') },
];

/** A finished trip and two days of a second, played through the real commands. */
export function sampleCampaign(campaign: Pick<NewCampaign, 'id' | 'name' | 'at'>): LogRecord[] {
  const today = { year: 1492, month: 4, day: 27 };
  return beginCampaign({ ...campaign, seed: SEED, calendar: GREGORIAN, today }, (action) => {
    for (const sheet of PARTY) action.give({ type: 'AddCharacter', sheet });
    for (const { day, night } of STARTERS.filter(isOnTheWay)) {
      for (const table of [day, night]) action.give({ type: 'SaveTable', table });
    }
    action.give({ type: 'SetAnimals', animals: true });
    action.give({ type: 'Correct', why: 'restock', rations: 24 });
    action.give({
      type: 'SaveRoute',
      route: { name: 'To the old lighthouse', legs: TO_THE_TOWER },
    });

    action.give({ type: 'StartSession', title: 'A light goes out' });
    action.give({
      type: 'StartJourney',
      name: 'To Gull’s Ferry',
      rules: 'daily',
      legs: TO_THE_FERRY,
    });
    tell(
      action,
      'The lighthouse has been dark for nine nights, and the harbour-master will pay to know why.',
    );
    playDays(action, 10);
    tell(
      action,
      'The ferrywoman says the keeper bought a year’s lamp oil last month, and paid in old coin.',
    );
    action.give({
      type: 'WriteNote',
      text: 'The coin is from the barrows. The keeper is alive.',
      secret: true,
    });
    action.give({ type: 'RestSafely', nights: 2 });

    action.give({ type: 'StartSession', title: 'Into the reeds' });
    action.give({
      type: 'StartJourney',
      name: 'To the old lighthouse',
      rules: 'daily',
      legs: TO_THE_TOWER,
    });
    playDays(action, 2);
    action.give({ type: 'SetClimate', climate: 'temperate' });
  });
}

function isOnTheWay({ day }: Starter): boolean {
  return [...TO_THE_FERRY, ...TO_THE_TOWER].some(({ dayTable }) => dayTable === day.name);
}

function tell(action: Action, text: string): void {
  action.give({ type: 'WriteNote', text, secret: false });
}

function playDays(action: Action, days: number): void {
  while (action.question && (action.state.journey?.day ?? 0) <= days) {
    for (const answer of defaultAnswers(action.question)) action.give(answer);
  }
}
