import { declareTerms } from '../../../engine/house/terms';
import { PLAIN_FORTITUDE } from '../../../engine/state/rulebooks';

const dc = { least: 1, most: 40, secret: true } as const;
const change = { least: 0, most: 20 };

export const terms = declareTerms({
  numbers: {
    stretchMiles: { label: 'Miles in a stretch', plain: 10, least: 1, most: 200 },
    normalStretches: { label: 'Stretches in a normal day', plain: 2, least: 1, most: 12 },
    rushStretches: { label: 'Stretches in a rush', plain: 3, least: 1, most: 12 },
    wideMargin: { label: 'A wide margin', plain: 5, least: 1, most: 30 },
    fortitudeDc: { label: 'The first Fortitude DC', plain: PLAIN_FORTITUDE.base, ...dc },
    fortitudeRise: { label: 'What a pass adds to the Fortitude DC', plain: 2, ...change },
    fortitudeFall: {
      label: 'What a rest takes off the Fortitude DC',
      plain: PLAIN_FORTITUDE.fall,
      ...change,
    },
    cookDc: { label: 'The DC to cook', plain: 10, ...dc },
    ingredientsDc: { label: 'The DC to notice unsafe food', plain: 15, ...dc },
    sleepDc: { label: 'The DC of the first sleep save', plain: 10, ...dc },
    sleepRise: { label: 'What each further night adds', plain: 5, ...change },
  },
  roles: {
    guide: { id: 'Guide', name: 'Guide', skills: ['survival'] },
    scout: { id: 'Scout', name: 'Scout', skills: ['stealth', 'perception'] },
    cartographer: { id: 'Cartographer', name: 'Cartographer', skills: ['history', 'survival'] },
    traveller: { id: 'Traveller', name: 'Traveller', skills: [] },
    encamper: { id: 'Encamper', name: 'Encamper', skills: ['stealth', 'survival'] },
    forager: { id: 'Forager', name: 'Forager', skills: ['survival', 'nature'] },
    watch: { id: 'Watch', name: 'Watch', skills: ['perception'] },
  },
  moments: {
    stretch: { name: 'in every stretch', moves: 'miles' },
    camp: { name: 'in camp, after supper' },
  },
  passages: [
    {
      title: 'The day’s travel',
      sections: ['dawn', 'stretches', 'mapping', 'animals-and-obstacles'],
      sentences: [
        'A stretch is {stretchMiles} miles, or half that in difficult going.',
        'A normal day has {normalStretches} of them, and a rush {rushStretches}.',
        'A check that passes or fails by {wideMargin} or more goes much better, or much worse.',
        'The Cartographer may map a leg, which gives the Guide advantage there for good. Whoever has no other role is a Traveller, and minds the gear and the animals.',
      ],
      roles: ['cartographer', 'traveller'],
      settings: ['stackAdvantage'],
    },
    {
      title: 'Finding the way',
      sections: ['finding-the-way'],
      sentences: [
        'The Guide rolls for every stretch. A failure gains no ground, and a wide one leads the party the wrong way.',
      ],
      roles: ['guide'],
      part: {
        id: 'lost',
        name: 'The party can get lost',
        without: 'The party never loses its way.',
      },
    },
    {
      title: 'Scouting',
      sections: ['scouting'],
      sentences: [
        'The Scout rolls for every stretch. A failure brings an encounter, and a wide one may bring surprise.',
      ],
      roles: ['scout'],
      part: {
        id: 'scouting',
        name: 'The road needs scouting',
        without: 'Nobody scouts, and the road is quiet.',
      },
    },
    {
      title: 'Fortitude',
      sections: ['fortitude-saves', 'resting-on-the-road'],
      sentences: [
        'Hard going calls for a Constitution save, and a failure brings a level of exhaustion.',
        'Each character’s DC starts at {fortitudeDc}, and is never lower.',
        'A pass makes the next save {fortitudeRise} harder, and a long rest makes it {fortitudeFall} easier.',
      ],
      settings: ['dailySave', 'roadRestRecovers', 'edition'],
    },
    {
      title: 'Making camp',
      sections: ['dusk', 'the-watch'],
      sentences: [
        'The Encampers hide the camp. If they fail, something finds it, and the watch of that hour must notice it coming.',
      ],
      roles: ['encamper', 'watch'],
      part: {
        id: 'camp',
        name: 'The camp can be found',
        without: 'Nobody rolls to make camp, and every night is quiet.',
      },
    },
    {
      title: 'Food',
      sections: ['foraging', 'supper'],
      sentences: [
        'Everybody eats a ration a day, or makes a Fortitude save. The Foragers may find more, and a good meal gives back Hit Dice.',
        'The Cook rolls against DC {cookDc}, and notices unsafe food at DC {ingredientsDc}.',
      ],
      roles: ['forager'],
      settings: ['water'],
      part: {
        id: 'food',
        name: 'Food is counted',
        without: 'Everybody counts as fed, and neither food nor water is counted.',
      },
    },
    {
      title: 'Going without sleep',
      sections: ['sleep-saves'],
      sentences: [
        'A night without a long rest calls for a Constitution save, and a failure brings a level of exhaustion.',
        'The DC is {sleepDc}, and {sleepRise} higher for each further night in a row.',
      ],
      part: {
        id: 'sleep',
        name: 'Lost sleep tells',
        without: 'A night without rest calls for no save.',
      },
    },
  ],
});

export const { numbersOf, skillsOf } = terms;

/** The Cook's DC is among a rulebook's numbers, but can be set for a journey like any other. */
export const ROLES = { ...terms.roles, cook: { id: 'Cook', name: 'Cook', key: 'cook' } };
