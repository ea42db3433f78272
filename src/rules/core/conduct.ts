import { capitalised, counted } from '../../base/phrases';
import { REST_LEVER, wantsRest, type Conduct, type Phase } from '../../engine/rule-set/conduct';
import { adventurers } from '../../model/party/character';
import { PACES, type Pace } from './state/messages';
import type { CoreTravelProgress } from './state/progress';
import { roleUnder } from './state/roles';
import { ROLES } from './state/terms';
import type { CoreTravelChoice } from './steps/choices';
import { PHASE, suggestedMorning } from './steps/morning';

const travel: Phase<CoreTravelProgress> = {
  id: PHASE,
  title: 'On the road',
  roles: {
    navigator: { ...ROLES.navigator, single: true },
    lookout: ROLES.lookout,
    forager: { ...ROLES.forager, part: 'food' },
    none: { name: 'No role', skills: [] },
  },
  arrangements: [
    { seats: ['navigator', 'lookout'], others: 'lookout' },
    { seats: ['navigator', 'lookout', 'forager'], others: 'lookout' },
    { seats: ['navigator', 'lookout', 'forager'], others: 'forager' },
  ],
  seating(state) {
    const orders = suggestedMorning(state);
    return Object.fromEntries(
      adventurers(state.party).map(({ id }) => [id, roleUnder(orders, id)]),
    );
  },
};

export const conduct: Conduct<CoreTravelProgress, CoreTravelChoice> = {
  levers(state) {
    const { pace, extraHours } = suggestedMorning(state);
    const paces = new Set([pace === 'halt' ? 'normal' : pace, ...PACES]);
    const hours = new Set([extraHours, 0, 1, 2, 4]);
    return [
      {
        id: 'pace',
        label: 'Pace',
        options: [...paces].map((value) => ({ value, label: `${capitalised(value)} pace` })),
        compare: true,
      },
      {
        id: 'hours',
        label: 'Forced march',
        options: [...hours].map((count) => ({
          value: String(count),
          label: count === 0 ? 'None' : `${counted(count, 'hour')} a day`,
        })),
      },
      REST_LEVER,
    ];
  },
  phases: [travel],
  answer: (state, choice, levers) =>
    choice.topic === 'morning'
      ? {
          ...choice.suggested,
          pace: wantsRest(state, levers) ? 'halt' : (levers.pace as Pace),
          extraHours: Number(levers.hours),
        }
      : undefined,
  shortOfFood: ({ journey }) => !!journey.progress.today.hungry?.length,
};
