import type { Check } from '../../../model/dice/outcome';
import { terms } from './terms';

function travelCheck(
  wide: number,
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
    rule: `Everybody with a role rolls at once, and each failure brings a level of exhaustion. Of those who fail by ${wide} or roll a natural 1, only the worst brings more.`,
    wide,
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

export const checksOf = terms.checks(
  ({ badMargin, lostDays }) =>
    ({
      plan: {
        id: 'long.plan',
        title: 'Planning the route',
        role: 'Planner',
        rule: 'A group check at the route’s highest DC. If at least half pass, the party earns a boon; if not, the journey is longer.',
        section: 'planning',
        outcomes: { passed: 'helps the plan', failed: 'hinders the plan' },
      },
      guide: travelCheck(
        badMargin,
        'guide',
        'Guide',
        'Leading the party',
        '1d4 days lost',
        `1d4+${lostDays} days lost`,
      ),
      lookout: travelCheck(
        badMargin,
        'lookout',
        'Look-out',
        'Keeping a look-out',
        'an encounter',
        'an encounter by surprise',
        ['failed-by-10', 'critical'],
      ),
      scout: travelCheck(
        badMargin,
        'scout',
        'Scout',
        'Finding campsites',
        'a level for everybody',
        'a level for everybody, and an encounter',
        ['critical'],
      ),
      huntsman: travelCheck(
        badMargin,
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
        rule: `Give the d4 alone: Waylog adds ${lostDays} after a critical failure. Lost days join the current leg, and bring checks of their own like any other.`,
        section: 'the-worst-failure',
        outcomes: {},
      },
    }) satisfies Record<string, Check>,
);

/** As the plain rules have them. */
export const CHECKS = checksOf({});
