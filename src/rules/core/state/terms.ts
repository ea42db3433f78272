import { declareTerms } from '../../../engine/house/terms';

const miles = (label: string, plain: number) => ({ label, plain, least: 1, most: 200 }) as const;

export const HUNGRY_DAYS = 5;

export const TERMS = declareTerms({
  numbers: {
    slowMiles: miles('Miles in a slow day', 18),
    normalMiles: miles('Miles in a normal day', 24),
    fastMiles: miles('Miles in a fast day', 30),
    encounterFace: {
      label: 'The lowest d20 that brings an encounter',
      plain: 18,
      least: 1,
      most: 20,
      secret: true,
    },
  },
  roles: {
    navigator: { id: 'Navigator', name: 'Navigator', skills: ['survival'], dcOf: 'country' },
    lookout: { id: 'Look-out', name: 'Look-out', skills: ['perception'] },
    forager: { id: 'Forager', name: 'Forager', skills: ['survival'], dcOf: 'country' },
  },
  moments: { day: { name: 'after supper, before the night' } },
  passages: [
    {
      title: 'The pace',
      sections: ['paces-and-countries'],
      sentences: [
        'A day’s travel is {slowMiles} miles at a slow pace, {normalMiles} at a normal one and {fastMiles} at a fast one.',
        'By day, a slow pace gives advantage on Perception and Survival checks, and a fast one disadvantage.',
        'The country sets the fastest pace, and a road allows one step more.',
        'Each extra hour adds 2, 3 or 4 miles, and everybody makes a Constitution save or gains a level of exhaustion.',
      ],
      settings: ['edition', 'stackAdvantage'],
    },
    {
      title: 'Navigating',
      sections: ['navigating'],
      sentences: [
        'Off the road the Navigator rolls each day. A failure loses 1d6 tenths of the day’s miles.',
      ],
      roles: ['navigator'],
      part: { id: 'lost', name: 'Getting lost', without: 'The party never loses its way.' },
    },
    {
      title: 'Encounters',
      sections: ['chance-encounters'],
      sentences: [
        'The DM rolls a d20 for the day and another for the night.',
        'Each brings an encounter on {encounterFace} or more.',
        'An encounter surprises the party unless the Look-outs pass their check.',
      ],
      roles: ['lookout'],
    },
    {
      title: 'Food and water',
      sections: ['living-off-the-country'],
      sentences: [
        'Each Forager who passes finds 1d6 rations plus their Wisdom modifier, and as many gallons.',
        `Everybody eats a ration a day. Going without for ${HUNGRY_DAYS} days in a row brings a level of exhaustion, and so does each day after.`,
      ],
      roles: ['forager'],
      settings: ['water'],
      part: { id: 'food', name: 'Food and water', without: 'Everybody counts as fed.' },
    },
    {
      title: 'The night’s rest',
      sentences: [
        'A long rest restores all hit points and some or all Hit Dice, and takes a level of exhaustion from whoever has had food and drink.',
      ],
    },
  ],
});

export const ROLES = TERMS.roles;
