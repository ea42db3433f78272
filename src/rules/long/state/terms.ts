import { declareTerms } from '../../../engine/house/terms';

const days = { least: 1, most: 30 };

export const terms = declareTerms({
  numbers: {
    badMargin: { label: 'A bad margin', plain: 10, least: 1, most: 30 },
    lostDays: { label: 'Days added to the d4', plain: 5, least: 0, most: 100 },
    springDays: { label: 'Days to a round in spring', plain: 5, ...days },
    summerDays: { label: 'Days to a round in summer', plain: 6, ...days },
    autumnDays: { label: 'Days to a round in autumn', plain: 4, ...days },
    winterDays: { label: 'Days to a round in winter', plain: 3, ...days },
  },
  roles: {
    guide: { id: 'Guide', name: 'Guide', skills: ['persuasion', 'intimidation'] },
    lookout: { id: 'Look-out', name: 'Look-out', skills: ['perception'] },
    scout: { id: 'Scout', name: 'Scout', skills: ['nature', 'perception'] },
    huntsman: { id: 'Huntsman', name: 'Huntsman', skills: ['survival'] },
  },
  moments: { round: { name: 'after each round of checks', moves: 'days' } },
  passages: [
    {
      title: 'Rounds of checks',
      sections: ['roles', 'rounds-of-checks'],
      sentences: [
        'Everybody with a role rolls once in {springDays} travel days in spring, {summerDays} in summer, {autumnDays} in autumn and {winterDays} in winter.',
        'Each failure brings a level of exhaustion, and a day of rest takes one off.',
      ],
      roles: ['guide', 'lookout', 'scout'],
      settings: ['roundChecksUp', 'stackAdvantage', 'edition'],
    },
    {
      title: 'The worst failure',
      sections: ['the-worst-failure'],
      sentences: [
        'Of those who fail by {badMargin} or roll a natural 1, the worst brings more.',
        'The Look-out’s is an encounter, and the Scout’s a level of exhaustion for everybody.',
      ],
      settings: ['naturalOneAlwaysFails'],
    },
    {
      title: 'Getting lost',
      sections: ['the-worst-failure'],
      sentences: [
        'The Guide’s worst failure loses 1d4 days, and {lostDays} more after a natural 1.',
      ],
      part: {
        id: 'lost',
        name: 'The party can get lost',
        without: 'The party never loses its way.',
      },
    },
    {
      title: 'Food',
      sections: ['running-out-of-food'],
      sentences: [
        'Everybody eats a ration a day. Once they run out the Huntsman rolls too, and the worst failure is a level of exhaustion for everybody.',
      ],
      roles: ['huntsman'],
      settings: ['water'],
      part: {
        id: 'food',
        name: 'Food is counted',
        without: 'Everybody counts as fed, and neither food nor water is counted.',
      },
    },
  ],
});

export const { numbersOf, skillsOf, roles: DUTIES } = terms;
