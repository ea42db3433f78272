import { candidates } from '../../engine/party/traits';
import {
  REST_LEVER,
  wantsRest,
  type Conduct,
  type Lever,
  type Phase,
} from '../../engine/rule-set/conduct';
import { ableOf, adventurers, idsOf } from '../../model/party/character';
import { bestSkill, bonusOf } from '../../model/party/sheet';
import { roleSchema, type Duty } from './state/messages';
import type { LongState, LongProgress } from './state/progress';
import { DUTIES } from './state/terms';
import type { LongChoice } from './steps/choices';
import { PLANNING_SKILLS } from './steps/planning';
import { hungry, isHuntsman, ROLE_NAMES, ROLES_PHASE, suggestedRoles } from './steps/roles';

const PLANNERS: Lever = {
  id: 'planners',
  label: 'Who plans',
  options: [
    { value: 'all', label: 'Everybody' },
    { value: 'able', label: 'Those likelier to pass than fail' },
    { value: 'none', label: 'Nobody' },
  ],
  compare: true,
};

const BOON: Lever = {
  id: 'boon',
  label: 'Planning boon',
  options: [
    { value: 'shorten', label: 'Shorten' },
    { value: 'inspiration', label: 'Inspiration' },
    { value: 'ease', label: 'Ease' },
  ],
  compare: true,
};

function favoured(state: LongState): Lever {
  const roles = suggestedRoles(state);
  const guideFirst = adventurers(state.party).sort(
    (a, b) => Number(roles[b.id] === 'guide') - Number(roles[a.id] === 'guide'),
  );
  return {
    id: 'favoured',
    label: 'Inspiration or ease for',
    options: guideFirst.map(({ id, name }) => ({ value: id, label: name })),
  };
}

const phase: Phase<LongProgress> = {
  id: ROLES_PHASE,
  title: 'From the next leg',
  roles: Object.fromEntries(
    roleSchema.options.map((role) => {
      const { skills } = DUTIES[role.split('/')[0] as Duty];
      return [
        role,
        {
          name: ROLE_NAMES[role],
          skills,
          ...(role === 'guide' && { single: true }),
          ...(isHuntsman(role) && { part: 'food' }),
        },
      ];
    }),
  ),
  // Each keeps a Look-out and someone to hunt, as the rules advise, though rolling less is safer.
  arrangements: [
    { seats: ['guide', 'lookout', 'huntsman', 'scout'], others: 'lookout' },
    { seats: ['guide', 'lookout', 'huntsman', 'scout'], others: 'scout' },
    { seats: ['guide', 'lookout', 'huntsman'], others: 'lookout' },
    { seats: ['guide', 'huntsman/lookout', 'scout'], others: 'lookout' },
  ],
  seating: suggestedRoles,
  fixed: ({ party, journey }) =>
    Object.fromEntries(ableOf(party, [journey.guide]).map(({ id }) => [id, 'guide'])),
};

export const conduct: Conduct<LongProgress, LongChoice> = {
  levers(state) {
    const { day, step } = state.journey;
    return [
      ...(day === 0 ? [BOON, favoured(state)] : []),
      ...(step === 'planners' ? [PLANNERS] : []),
      REST_LEVER,
    ];
  },
  phases: [phase],
  answer(state, choice, levers) {
    switch (choice.topic) {
      case 'planners': {
        if (levers.planners === 'all') return undefined;
        const able = candidates(state, null).filter(
          (who) => bonusOf(who, bestSkill(who, PLANNING_SKILLS)) + 10 >= choice.dc,
        );
        return { topic: 'planners', who: levers.planners === 'able' ? idsOf(able) : [] };
      }
      case 'boon': {
        const { boon: kind, favoured: who = '' } = levers;
        return kind === 'inspiration' || kind === 'ease'
          ? { topic: 'boon', boon: { kind, who } }
          : undefined;
      }
      case 'day':
        return wantsRest(state, levers) ? { ...choice.suggested, rest: true } : undefined;
      default:
        return undefined;
    }
  },
  shortOfFood: hungry,
};
