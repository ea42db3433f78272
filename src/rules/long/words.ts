import type { Of } from '../../base/message';
import { counted, listed } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import { totalDays } from './state/length';
import type { Boon, Failure, LongEvent } from './state/messages';
import { DUTIES, numbersOf } from './state/terms';
import { ROLE_NAMES } from './steps/roles';

const WHY_WORST: Record<Of<LongEvent, 'WorstFound'>['why'], string> = {
  alone: 'nobody else failed so badly',
  critical: 'a critical failure is worse than any other',
  margin: 'it has the lowest margin',
  tie: 'the die broke the tie',
};

const EFFECTS: Record<Failure['duty'], [byTen: string, critical: string]> = {
  guide: ['A bad shortcut.', 'The party is lost.'],
  lookout: ['Trouble finds the party.', 'Trouble takes the party unawares.'],
  huntsman: ['Thin hunting wears everybody down.', 'There is no game at all.'],
  scout: ['Poor campsites wear everybody down.', 'A dreadful campsite wears everybody down.'],
};

export function words(event: LongEvent, name: Names): string | null {
  switch (event.type) {
    case 'LegDaysSet': {
      const days = counted(totalDays(event.left), 'day');
      return event.why === 'measured'
        ? `The route comes to ${days}.`
        : `There are now ${days} to go.`;
    }
    case 'PlannersChosen':
      return event.who.length > 0
        ? `Planning: ${listed(event.who.map(name))}.`
        : 'The party sets out unplanned.';
    case 'PlanningEnded':
      return `The plan ${event.succeeded ? 'holds' : 'is flawed'}: ${event.passes} passed, ${event.failures} failed.`;
    case 'BoonChosen':
      return `The boon: ${boonWords(event.boon, name)}.`;
    case 'InspirationSpent':
      return `${name(event.who)}’s inspiration is spent.`;
    case 'MagicUsed':
      return `Magical recovery for ${name(event.who)}.`;
    case 'RolesTaken':
      return Object.entries(event.roles)
        .map(([id, role]) => `${name(id)}: ${ROLE_NAMES[role]}.`)
        .join(' ');
    case 'RationsRanOut':
      return 'The rations have run out.';
    case 'RationsReturned':
      return 'There is food again.';
    case 'HuntsmanSought':
      return event.who ? `${name(event.who)} becomes the Huntsman.` : 'Nobody takes up hunting.';
    case 'RestDayTaken':
      return 'A rest day.';
    case 'DayTravelled':
      return event.round ? 'A day’s travel, and a round of checks falls due.' : 'A day’s travel.';
    case 'RoundRolled':
      if (event.failures.length === 0) return 'Everybody passes.';
      return event.worst.length > 1
        ? `${listed(event.worst.map(({ who }) => name(who)))} tie for the worst failure.`
        : null;
    case 'WorstFound': {
      const { who, duty, critical } = event.failure;
      return `The worst failure is ${name(who)}’s, as ${DUTIES[duty].name}: ${WHY_WORST[event.why]}. ${EFFECTS[duty][critical ? 1 : 0]}`;
    }
    case 'DaysShifted':
      return `The journey is ${counted(Math.abs(event.by), 'day')} ${event.by > 0 ? 'longer' : 'shorter'}.`;
    case 'RationsGleaned':
      return null;
    case 'DaysLost': {
      const { lostDays } = numbersOf({});
      const more = event.more ?? (event.days > lostDays ? lostDays : 0);
      return more > 0
        ? `${event.days} days lost: the die, and ${more} more for a critical failure.`
        : `${counted(event.days, 'day')} lost.`;
    }
    case 'RestPlanned':
      return event.day === null
        ? 'The rest day is called off.'
        : `A rest is planned for day ${event.day}.`;
    case 'DayChosen':
    case 'RoundEnded':
      return null;
  }
}

function boonWords(boon: Boon, name: Names): string {
  if (boon.kind === 'shorten') return 'a shorter way';
  return boon.kind === 'ease'
    ? `easier checks for ${name(boon.who)}`
    : `inspiration for ${name(boon.who)}`;
}
