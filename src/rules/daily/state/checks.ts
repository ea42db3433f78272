import { counted } from '../../../base/phrases';
import type { Check } from '../../../model/dice/outcome';
import { ROLES, terms } from './terms';

export const checksOf = terms.checks((numbers) => {
  const { stretchMiles, wideMargin: wide, fortitudeRise, sleepDc, sleepRise } = numbers;
  const fortitude = {
    passed:
      fortitudeRise > 0 ? `holds up, and the next save is ${fortitudeRise} harder` : 'holds up',
    failed: 'a level of exhaustion',
  };
  const fortitudeRule = `A Constitution save against the character’s own Fortitude DC. A pass raises that DC by ${fortitudeRise}; a failure brings a level of exhaustion.`;

  return {
    map: {
      id: 'daily.map',
      wide,
      title: 'Mapping the land',
      role: ROLES.cartographer.name,
      rule: 'Once a day on each unmapped leg. On a mapped leg the Guide has advantage for good.',
      section: 'mapping',
      outcomes: {
        'passed-by-5': 'the leg is mapped, and the party learns its lore',
        passed: 'the leg is mapped',
        failed: 'no map today',
      },
    },
    guide: {
      id: 'daily.guide',
      wide,
      title: 'Finding the way',
      role: ROLES.guide.name,
      rule: `Every stretch. A pass gains ${counted(stretchMiles, 'mile')}, or ${stretchMiles / 2} in difficult going. Miles walked the wrong way must be walked back first.`,
      section: 'finding-the-way',
      outcomes: {
        passed: 'the party moves on a stretch',
        failed: 'no headway this stretch',
        'failed-by-5': 'the party walks a stretch the wrong way',
      },
    },
    scout: {
      id: 'daily.scout',
      wide,
      title: 'Scouting ahead',
      role: ROLES.scout.name,
      rule: 'Every stretch. Without a Scout, every stretch brings an encounter.',
      section: 'scouting',
      outcomes: {
        'passed-by-5': 'the party may ambush or avoid',
        passed: 'the way is clear',
        failed: 'an encounter',
        'failed-by-5': 'an encounter, and the party may be surprised',
      },
      tellsEncounter: ['failed', 'failed-by-5'],
    },
    surprise: {
      id: 'daily.surprise',
      title: 'Caught off guard',
      rule: `When the Scout fails by ${wide}, each character must notice the danger for themselves.`,
      section: 'scouting',
      outcomes: { passed: 'sees it coming', failed: 'is surprised' },
    },
    animals: {
      id: 'daily.animals',
      title: 'Calming the animals',
      role: ROLES.traveller.name,
      rule: 'After anyone is surprised on the road. With no Traveller to hold them, the animals bolt.',
      section: 'animals-and-obstacles',
      outcomes: { passed: 'the animals hold', failed: 'the animals bolt' },
    },
    obstacle: {
      id: 'daily.obstacle',
      title: 'An obstacle',
      role: ROLES.traveller.name,
      rule: 'The Travellers get the gear and the animals past it. The DM says what a failure costs.',
      section: 'animals-and-obstacles',
      outcomes: { passed: 'everything gets past', failed: 'it goes badly' },
    },
    rush: {
      id: 'daily.rush',
      title: 'The strain of rushing',
      rule: `After each rushed stretch. ${fortitudeRule}`,
      section: 'fortitude-saves',
      outcomes: fortitude,
    },
    march: {
      id: 'daily.march',
      title: 'The day’s march',
      rule: `After a normal day’s travel. ${fortitudeRule}`,
      section: 'fortitude-saves',
      outcomes: fortitude,
    },
    camp: {
      id: 'daily.camp',
      wide,
      title: 'Making camp',
      role: ROLES.encamper.name,
      rule: 'A well-hidden camp has a quiet night. Without an Encamper, something always finds it.',
      section: 'dusk',
      outcomes: {
        passed: 'a quiet night',
        failed: 'an encounter in the night',
        'failed-by-5': 'an encounter in the night, and the watch has disadvantage',
      },
      tellsEncounter: ['failed', 'failed-by-5'],
    },
    forage: {
      id: 'daily.forage',
      wide,
      title: 'Foraging',
      role: ROLES.forager.name,
      rule: 'The Foragers go out for food, water and firewood. What they find joins the party’s rations.',
      section: 'foraging',
      outcomes: {
        'passed-by-5': 'two rations for each character',
        passed: 'one ration for each character',
        failed: 'nothing found',
        'failed-by-5': 'what they bring back is unsafe',
      },
    },
    ingredients: {
      id: 'daily.ingredients',
      title: 'Checking the ingredients',
      role: ROLES.cook.name,
      rule: 'A Cook who is proficient with cook’s utensils may notice unsafe food, without being asked.',
      section: 'foraging',
      outcomes: {
        passed: 'the unsafe food is thrown out',
        failed: 'the unsafe food goes unnoticed',
      },
    },
    cook: {
      id: 'daily.cook',
      wide,
      title: 'Cooking supper',
      role: ROLES.cook.name,
      rule: 'A bare d20, plus the proficiency bonus with cook’s utensils. Exhaustion does not count.',
      section: 'supper',
      outcomes: {
        'passed-by-5': 'a gourmet meal, worth two Hit Dice',
        passed: 'a good meal, worth one Hit Die',
        failed: 'a poor meal',
        'failed-by-5': 'the meal is ruined, and a second is served',
      },
    },
    sickness: {
      id: 'daily.sickness',
      title: 'Unsafe food',
      rule: `For everybody, even those who did not eat. ${fortitudeRule}`,
      section: 'fortitude-saves',
      outcomes: fortitude,
    },
    hunger: {
      id: 'daily.hunger',
      title: 'Hunger',
      rule: `For everybody who did not eat. ${fortitudeRule}`,
      section: 'fortitude-saves',
      outcomes: fortitude,
    },
    watch: {
      id: 'daily.watch',
      title: 'Keeping watch',
      role: ROLES.watch.name,
      rule: 'Each manned shift rolls once. Only the shift in which the encounter comes matters.',
      section: 'the-watch',
      outcomes: { passed: 'alert', failed: 'notices nothing' },
    },
    shift: {
      id: 'daily.shift',
      title: 'The shift of the encounter',
      rule: 'A d4 picks the shift. If it failed or was unmanned, the whole party is surprised.',
      section: 'the-watch',
      outcomes: {},
    },
    heal: {
      id: 'daily.heal',
      title: 'Spending Hit Dice',
      rule: 'Each die heals its face plus the Constitution modifier, and never less than 0.',
      section: 'resting-on-the-road',
      outcomes: {},
    },
    sleep: {
      id: 'daily.sleep',
      title: 'Going without sleep',
      rule: `A Constitution save at DC ${sleepDc} after one night without a long rest, and ${sleepRise} higher for each further night in a row.`,
      section: 'sleep-saves',
      outcomes: { passed: 'bears it', failed: 'a level of exhaustion' },
    },
  } satisfies Record<string, Check>;
});

/** As the plain rules have them. */
export const CHECKS = checksOf({});
