import type { Settings } from './settings';

export type Switch = Exclude<keyof Settings, 'edition'>;

export const SWITCHES: Record<Switch, [label: string, hint: string]> = {
  stackAdvantage: [
    'Advantage stacks',
    'Each helper, map or inspiration adds a die. Off: two dice at most, and any disadvantage cancels all advantage, as in core 5e.',
  ],
  dailySave: [
    'A Fortitude save after each day’s travel',
    'Day by day. Off: a day at a normal pace needs no save.',
  ],
  roadRestRecovers: [
    'A long rest on the road eases exhaustion',
    'Day by day: one level, for whoever ate. Off: only rest somewhere safe does.',
  ],
  roundChecksUp: [
    'Leftover days earn a last round of checks',
    'Long journey. Off: days after the last full round pass without dice.',
  ],
  naturalOneAlwaysFails: [
    'A natural 1 is always a critical failure',
    'Long journey. Off: it is critical only when the total fails too.',
  ],
  water: [
    'Water is counted',
    'A gallon a day for each character, and two in the heat. Whoever goes without gains a level of exhaustion.',
  ],
};

export const EDITION_HINTS: Record<Settings['edition'], string> = {
  2014: 'Each level of exhaustion has its own effect, from disadvantage on checks upwards. A long rest returns half the Hit Dice.',
  2024: 'Each level of exhaustion takes 2 from checks and saves, and 5 ft from speed. A long rest returns all Hit Dice.',
};
