import type { Of } from '../../base/message';
import { listed } from '../../base/phrases';
import type { Names } from '../../model/party/character';
import type { Cause } from '../../model/party/events';
import type { Event } from '../vocabulary';

export type Toll = Of<Event, 'ExhaustionChanged' | 'CharacterDied'>;

const CAUSES: Record<Exclude<Cause, 'correction'>, string> = {
  march: 'the day’s march',
  rush: 'rushing',
  'forced-march': 'a forced march',
  hunger: 'hunger',
  sickness: 'unsafe food',
  'no-sleep': 'lack of sleep',
  'failed-check': 'a failed check',
  hardship: 'hardship',
  exhaustion: 'exhaustion',
  meal: 'a meal',
  'ruined-meal': 'a ruined meal',
  forage: 'foraging',
  rest: 'rest',
  magic: 'magic',
  sheet: 'a changed sheet',
  thirst: 'thirst',
  drink: 'drinking',
  refill: 'fresh water',
  'no-room': 'no room to carry it',
  followers: 'the followers',
  use: 'the day’s use',
  wages: 'wages',
  purchase: 'paid',
  house: 'a house rule',
};

export function isToll(event: Event): event is Toll {
  return event.type === 'ExhaustionChanged' || event.type === 'CharacterDied';
}

/** What befell several characters alike is said once: the levels in order, then the deaths. */
export function tollWords(run: readonly Toll[], name: Names): string[] {
  const rank = (event: Toll): number =>
    event.type === 'CharacterDied' ? Number.MAX_VALUE : Math.sign(event.by) * event.to;
  const alike = new Map<string, Toll[]>();
  for (const event of run.toSorted((a, b) => rank(a) - rank(b))) {
    const key = `${rank(event)} ${event.cause}`;
    alike.set(key, [...(alike.get(key) ?? []), event]);
  }
  return [...alike.values()].map((events) => tollSentence(events, name));
}

export function tollSentence(alike: readonly Toll[], name: Names): string {
  const [event] = alike as [Toll];
  const who = listed(alike.map((each) => name(each.who)));
  const several = alike.length > 1;
  if (event.type === 'CharacterDied') {
    return `${who} ${several ? 'die' : 'dies'}${event.cause === 'correction' ? '' : ' of exhaustion'}.`;
  }
  const moves = `${event.by > 0 ? 'rises' : 'falls'} to ${event.to}`;
  return `${several ? `Exhaustion ${moves} for ${who}` : `${who}’s exhaustion ${moves}`}${causeWords(event)}.`;
}

/** A correction has announced itself already. */
export function causeWords({ cause }: { cause: Cause }): string {
  return cause === 'correction' ? '' : ` (${CAUSES[cause]})`;
}
