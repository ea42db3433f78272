import type { Check } from '../../../model/dice/outcome';

const ROUND =
  'Everybody with a role rolls at once, and each failure brings a level of exhaustion. Of those who fail by 10 or roll a natural 1, only the worst brings more.';

function travelCheck(
  id: string,
  role: string,
  title: string,
  byTen: string,
  critical: string,
  tellsEncounter?: Check['tellsEncounter'],
): Check {
  return {
    id: `long.${id}`,
    title,
    role,
    rule: ROUND,
    tellsEncounter,
    section: 'rounds-of-checks',
    outcomes: {
      passed: 'all is well',
      failed: 'a level of exhaustion',
      'failed-by-10': `a level of exhaustion and, if it is the worst, ${byTen}`,
      critical: `a level of exhaustion and, if it is the worst, a second and ${critical}`,
    },
  };
}

/** The days that a Guide's critical failure loses on top of the d4. */
export const DAYS_ASTRAY = 5;

export const CHECKS = {
  plan: {
    id: 'long.plan',
    title: 'Planning the route',
    role: 'Planner',
    rule: 'A group check at the route’s highest DC. If at least half pass, the party earns a boon; if not, the journey is longer.',
    section: 'planning',
    outcomes: { passed: 'helps the plan', failed: 'hinders the plan' },
  },
  guide: travelCheck('guide', 'Guide', 'Leading the party', '1d4 days lost', '1d4+5 days lost'),
  lookout: travelCheck(
    'lookout',
    'Look-out',
    'Keeping a look-out',
    'an encounter',
    'an encounter by surprise',
    ['failed-by-10', 'critical'],
  ),
  scout: travelCheck(
    'scout',
    'Scout',
    'Finding campsites',
    'a level for everybody',
    'a level for everybody, and an encounter',
    ['critical'],
  ),
  huntsman: travelCheck(
    'huntsman',
    'Huntsman',
    'Hunting',
    'a level for everybody',
    'a level for everybody, and an encounter',
    ['critical'],
  ),
  tie: {
    id: 'long.tie',
    title: 'Whose failure is the worst',
    rule: 'The worst failures are equal, so a die picks among them, in party order.',
    section: 'the-worst-failure',
    outcomes: {},
  },
  lost: {
    id: 'long.lost',
    title: 'The die for lost days',
    rule: 'Give the d4 alone: Waylog adds 5 after a critical failure. Lost days join the current leg, and bring checks of their own like any other.',
    section: 'the-worst-failure',
    outcomes: {},
  },
} satisfies Record<string, Check>;
