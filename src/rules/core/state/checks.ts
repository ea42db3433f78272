import type { Check } from '../../../model/dice/outcome';
import { ROLES, TERMS } from './terms';

export const checksUnder = TERMS.checks(
  ({ encounterFace }) =>
    ({
      navigate: {
        id: 'core.navigate',
        title: 'Navigating',
        role: ROLES.navigator.name,
        rule: 'Once a day off the road, against the country’s navigation DC. A failure loses 1d6 tenths of the day’s miles.',
        section: 'navigating',
        outcomes: { passed: 'the party holds its course', failed: 'part of the day is lost' },
      },
      astray: {
        id: 'core.astray',
        title: 'Tenths of the day lost',
        rule: 'The party loses this many tenths of the day’s miles, and covers the rest.',
        section: 'navigating',
        outcomes: {},
      },
      dayEncounter: {
        id: 'core.encounter-by-day',
        title: 'The day’s encounter die',
        rule: `The DM’s d20 brings an encounter on ${encounterFace} or more.`,
        section: 'chance-encounters',
        outcomes: {},
      },
      nightEncounter: {
        id: 'core.encounter-by-night',
        title: 'The night’s encounter die',
        rule: `The DM’s d20 brings an encounter on ${encounterFace} or more.`,
        section: 'chance-encounters',
        outcomes: {},
      },
      lookout: {
        id: 'core.lookout',
        title: 'Looking out',
        role: ROLES.lookout.name,
        rule: 'When an encounter comes, against the leg’s DC. The pace counts by day, and not at night.',
        section: 'chance-encounters',
        outcomes: { passed: 'sees it coming', failed: 'the party is surprised' },
      },
      march: {
        id: 'core.march',
        title: 'A forced march',
        rule: 'After each extra hour, a Constitution save at DC 10 plus the number of that hour.',
        section: 'a-forced-march',
        outcomes: { passed: 'keeps going', failed: 'a level of exhaustion' },
      },
      forage: {
        id: 'core.forage',
        title: 'Foraging',
        role: ROLES.forager.name,
        rule: 'Each Forager rolls alone, against the country’s foraging DC.',
        section: 'living-off-the-country',
        outcomes: { passed: 'finds something', failed: 'nothing found' },
      },
      haul: {
        id: 'core.haul',
        title: 'The haul',
        rule: 'A d6 plus the Wisdom modifier, and at least 1: that many rations, and as many gallons.',
        section: 'living-off-the-country',
        outcomes: {},
      },
    }) satisfies Record<string, Check>,
);

export const CHECKS = checksUnder({});
