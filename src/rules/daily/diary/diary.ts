import { ofKind, type Diary } from '../../../engine/diary/diary';
import { wornDown } from '../../../engine/diary/exhaustion-words';
import { spelt, type Said, type Pen } from '../../../engine/diary/pen';
import { believedHex } from '../../../model/hex/exploration';
import { hexName } from '../../../model/hex/hex';
import type { Cause } from '../../../model/party/events';
import { CHECKS } from '../state/checks';
import { legUnderfoot } from '../state/distance';
import type { DailyEvent } from '../state/messages';
import type { DailyProgress } from '../state/progress';
import { foraging, healing, morning, night, sleptOff, supper } from './camp';
import { fact, type DailyFact } from './facts';
import { isQuiet } from './quiet';
import { meeting, nightMarch, obstacle, quietDays, slippedPast, travel } from './road';

const CAUSES: Partial<Record<Cause, string[]>> = {
  march: ['the march', 'the going', 'the long day'],
  rush: ['the pace', 'the hurry'],
  hunger: ['going without supper', 'an evening without food'],
  thirst: ['thirst', 'a day without water'],
  sickness: ['something bad among the foraged food'],
  'no-sleep': ['lack of sleep', 'the sleepless night'],
};

export const diary: Diary<DailyProgress, DailyEvent, DailyFact> = {
  // The Guide's total beside the miles would show a wrong turn. The others left out are rolled only
  // when the food is unsafe or an encounter is coming.
  openChecks: [
    ...[CHECKS.map, CHECKS.scout, CHECKS.animals, CHECKS.obstacle, CHECKS.rush, CHECKS.march],
    ...[CHECKS.camp, CHECKS.forage, CHECKS.cook, CHECKS.hunger, CHECKS.heal, CHECKS.sleep],
  ],
  place: ({ journey }) =>
    journey.exploring ? hexName(believedHex(journey.exploring)) : legUnderfoot(journey).name,
  fact,
  tell,
  meeting,
  sort: (day) => (isQuiet(day) ? 'quiet' : null),
  // Each of these days was played at the table, so a few keep their own headings.
  fewest: 4,
};

function tell(told: DailyFact, pen: Pen, day: readonly DailyFact[]): Said {
  const has = (kind: DailyFact['kind']): boolean => day.some((each) => each.kind === kind);
  const leads = (): boolean => day.find(({ kind }) => kind === told.kind) === told;
  if (ofKind(day, 'night').length > 1) return told === day[0] && quietDays(pen, day);
  switch (told.kind) {
    case 'plan':
      return travel(pen, day);
    case 'stretch':
      if (told.extra) return nightMarch(pen, told);
      return !has('plan') && leads() && travel(pen, day);
    case 'slipped-past': {
      // A good Scout does this most days, so it is told only of a day on which it never failed.
      const always = ofKind(day, 'slipped-past').length === ofKind(day, 'stretch').length;
      return always && leads() && slippedPast(pen, told.scout);
    }
    case 'shifted': {
      const miles = spelt(Math.abs(told.by), 'mile');
      return told.by > 0 ? `that gained ${miles}` : `that led ${pen.party} ${miles} off course`;
    }
    case 'animals':
      return told.bolted ? 'the animals bolted' : 'the animals took fright, but were held';
    case 'obstacle':
      return obstacle(pen, told);
    case 'pressed-on': {
      const fed = ofKind(day, 'meal').some(({ ate }) => ate.length > 0);
      return `at dusk ${pen.party} pressed on, with ${fed ? 'no sleep' : 'neither supper nor sleep'}`;
    }
    case 'foraged':
      return (!has('meal') || has('spotted')) && foraging(pen, told);
    case 'spotted':
      return `${told.cook ? pen.name(told.cook) : 'somebody'} saw that what had been gathered was bad, and threw it out`;
    case 'meal': {
      if (has('pressed-on') && told.ate.length === 0) return null;
      const [foraged] = has('spotted') ? [] : ofKind(day, 'foraged');
      // If hunger told on them all, that sentence says who went without.
      const starved = told.hungry.every((id) =>
        ofKind(day, 'tired').some(({ who, cause }) => who === id && cause === 'hunger'),
      );
      return supper(
        pen,
        starved && told.ate.length > 0 ? { ...told, hungry: [] } : told,
        foraged ? foraging(pen, foraged) : null,
      );
    }
    case 'tired': {
      const alike = ofKind(day, 'tired').filter(({ cause }) => cause === told.cause);
      if (alike[0] !== told || sleptOff(day).length > 0) return null;
      return wornDown(pen, pen.vary(told.cause, CAUSES[told.cause] ?? ['the day']), alike);
    }
    case 'night':
      return night(pen, { ...told, attacked: told.attacked || has('sheltered') }, day);
    case 'sheltered':
      return null;
    case 'eased':
      return !has('night') && leads() && morning(pen, day);
    case 'healed':
      return leads() && healing(pen, day);
  }
}
