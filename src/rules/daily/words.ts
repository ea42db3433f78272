import type { Of } from '../../base/message';
import { counted, listed } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import { tidyMiles } from '../../model/route/leg';
import type { DailyEvent } from './state/messages';

const PACES = { normal: 'A normal pace', rush: 'The party rushes', halt: 'The party stays put' };
const CAMPS = {
  hidden: 'The camp is well hidden.',
  found: 'Something will find the camp tonight.',
  exposed: 'The camp is badly placed, and something will find it tonight.',
};
const MEALS = {
  plain: 'A plain supper.',
  poor: 'A poor supper.',
  good: 'A good supper.',
  gourmet: 'A gourmet supper.',
  ruined: 'Supper is ruined, and a second is served from what is left.',
  provided: 'Everybody is fed, and no rations are used.',
};
const NIGHTS = {
  sleep: null,
  restart: 'The rest is broken, and the party starts it again.',
  'stay-up': 'The rest is broken, and the party stays up.',
  march: 'The rest is broken, and the party marches on.',
};

function walkWords({
  way,
  miles,
  offCourse,
  back,
}: Of<DailyEvent, 'StretchWalked'>): string | null {
  if (way === 'stalled') return null;
  const walked = counted(miles, 'mile');
  if (way === 'astray') return `${walked} the wrong way, ${offCourse} off course.`;
  if (offCourse > 0) return `${walked} back towards the route, ${offCourse} still off course.`;
  if (!back) return `${walked} made.`;
  const then = miles > back ? `, then ${tidyMiles(miles - back)} made` : '';
  return `${counted(back, 'mile')} back to the route${then}.`;
}

export function words(event: DailyEvent, name: Names): string | null {
  const names = (ids: readonly string[]): string => listed(ids.map(name));
  const roles = (claims: Record<string, readonly (string | null)[]>): string =>
    Object.entries(claims)
      .map(([role, ids]) => [role, ids.filter((id) => id !== null)] as const)
      .filter(([, ids]) => ids.length > 0)
      .map(([role, ids]) => ` ${role}: ${names(ids)}.`)
      .join('');

  switch (event.type) {
    case 'DayPlanned': {
      const claims = roles({
        Guide: [event.guide],
        Scout: [event.scout],
        Cartographer: [event.cartographer],
      });
      return `${PACES[event.pace]}${event.badWeather ? ', in bad weather' : ''}.${claims}`;
    }
    case 'StretchBegan':
      return event.extra ? 'An extra stretch, in the dark.' : null;
    case 'StretchWalked':
      return walkWords(event);
    case 'MilesShifted':
      return event.by > 0
        ? `The party gains ${counted(event.by, 'mile')}.`
        : `The party strays ${counted(-event.by, 'mile')} off course.`;
    case 'AmbushOffered':
      return event.taken ? 'The party lays an ambush.' : 'The party slips past unseen.';
    case 'AnimalsSettled':
      return event.bolted ? 'The animals bolt.' : null;
    case 'ObstacleMet':
      return `The Travellers face ${event.what ?? 'an obstacle'}.`;
    case 'DuskPlanned': {
      if (event.plan === 'press-on') return 'The party presses on into the night.';
      const claims = roles({
        Encampers: event.encampers,
        Foragers: event.foragers,
        Cook: [event.cook],
        Fasting: event.fasting,
      });
      const watch = event.watch.map((shift) => names(shift) || 'nobody').join(', then ');
      return `The party makes camp.${claims} Watch: ${watch}.`;
    }
    case 'CampMade':
      return CAMPS[event.camp];
    case 'MealServed':
      if (event.ate.length === 0)
        return event.meal === 'ruined' ? 'Supper is ruined, and nobody eats.' : 'Nobody eats.';
      return (
        MEALS[event.meal] + (event.hungry.length > 0 ? ` Nothing for ${names(event.hungry)}.` : '')
      );
    case 'NightSpent':
      return NIGHTS[event.rest];
    case 'HitDiceChosen': {
      const spent = Object.entries(event.spend).filter(([, count]) => count > 0);
      return (
        spent
          .map(([id, count]) => `${name(id)} will spend ${counted(count, 'Hit Die', 'Hit Dice')}.`)
          .join(' ') || null
      );
    }
    case 'LongRestFinished':
      return `A long rest for ${names(event.who)}.`;
    case 'DawnBroke':
    case 'MappingTried':
    case 'AnimalsStartled':
    case 'ObstacleFaced':
    case 'Foraged':
    case 'UnsafeFoodSpotted':
    case 'WatchKept':
    case 'CampDisturbed':
      return null;
  }
}
