import {
  REST_LEVER,
  wantsRest,
  type Conduct,
  type Lever,
  type Phase,
} from '../../engine/rule-set/conduct';
import { adventurers, mouths } from '../../model/party/character';
import type { Seating } from '../../model/party/lineup';
import type { DailyAnswer } from './state/messages';
import type { DailyState, DailyProgress } from './state/progress';
import { ROLES } from './state/terms';
import { hasEaten } from './steps/camp';
import type { DailyChoice } from './steps/choices';
import { suggestedDawn, TRAVEL_PHASE } from './steps/dawn';
import { CAMP_PHASE, suggestedDusk } from './steps/dusk';

const PACES = [
  { value: 'normal', label: 'Normal pace' },
  { value: 'rush', label: 'Rushing' },
];

const LEVERS: Lever[] = [
  {
    id: 'dusk',
    label: 'At dusk',
    options: [
      { value: 'camp', label: 'Make camp' },
      { value: 'press-on', label: 'Press on' },
    ],
  },
  {
    id: 'attacked',
    label: 'After a night attack',
    options: [
      { value: 'restart', label: 'Rest again' },
      { value: 'stay-up', label: 'Stay up' },
      { value: 'march', label: 'March on' },
    ],
  },
  REST_LEVER,
];

function seated(
  state: DailyState,
  claims: Record<string, readonly (string | null)[]>,
  others: string,
): Seating {
  const roleOf = (id: string): string =>
    Object.keys(claims).find((role) => claims[role]?.includes(id)) ?? others;
  return Object.fromEntries(adventurers(state.party).map(({ id }) => [id, roleOf(id)]));
}

const travel: Phase<DailyProgress> = {
  id: TRAVEL_PHASE,
  title: 'On the road',
  roles: {
    guide: { name: 'Guide', skills: ROLES.guide.skills, single: true },
    scout: { name: 'Scout', skills: ROLES.scout.skills, single: true, part: 'scouting' },
    cartographer: { name: 'Cartographer', skills: ROLES.cartographer.skills, single: true },
    traveller: { name: 'Traveller', skills: ['animalHandling'] },
  },
  arrangements: [
    { seats: ['guide', 'scout', 'cartographer'], others: 'traveller' },
    { seats: ['guide', 'cartographer'], others: 'traveller' },
  ],
  seating(state) {
    const { guide, scout, cartographer } = suggestedDawn(state);
    return seated(
      state,
      { guide: [guide], scout: [scout], cartographer: [cartographer] },
      'traveller',
    );
  },
};

const camp: Phase<DailyProgress> = {
  id: CAMP_PHASE,
  title: 'In camp',
  roles: {
    encamper: { name: 'Encamper', skills: ROLES.encamper.skills, part: 'camp' },
    forager: { name: 'Forager', skills: ROLES.forager.skills, part: 'food' },
    cook: { name: 'Cook', skills: [], single: true, part: 'food' },
    none: { name: 'No role', skills: [] },
  },
  arrangements: [
    { seats: ['encamper'], others: 'encamper' },
    { seats: ['encamper', 'forager'], others: 'encamper' },
    { seats: ['encamper', 'forager'], others: 'forager' },
    { seats: ['encamper', 'forager', 'forager'], others: 'encamper' },
  ],
  seating(state) {
    const { encampers, foragers, cook } = suggestedDusk(state);
    return seated(state, { encamper: encampers, forager: foragers, cook: [cook] }, 'none');
  },
};

export const conduct: Conduct<DailyProgress, DailyChoice> = {
  levers(state) {
    const options = suggestedDawn(state).pace === 'rush' ? PACES.toReversed() : PACES;
    return [{ id: 'pace', label: 'Pace', options, compare: true }, ...LEVERS];
  },
  phases: [travel, camp],
  answer(state, choice, levers) {
    switch (choice.topic) {
      case 'dawn':
        return {
          ...choice.suggested,
          pace: wantsRest(state, levers) ? 'halt' : (levers.pace as DailyAnswer<'dawn'>['pace']),
        };
      case 'dusk': {
        const resting = state.journey.progress.dawn?.pace === 'halt';
        return {
          ...choice.suggested,
          plan: resting ? 'camp' : (levers.dusk as DailyAnswer<'dusk'>['plan']),
        };
      }
      case 'night':
        return choice.attacked
          ? { topic: 'night', rest: levers.attacked as DailyAnswer<'night'>['rest'] }
          : undefined;
      default:
        return undefined;
    }
  },
  shortOfFood(state) {
    const { party, rations, journey } = state;
    const { today, dusk } = journey.progress;
    const unfed = mouths(party).some(
      (who) => !hasEaten(state, who) && !dusk?.fasting.includes(who.id),
    );
    return today.evening === 'camp' && rations === 0 && unfed;
  },
};
