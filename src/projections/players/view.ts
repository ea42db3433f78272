import { capitalised } from '../../base/phrases';
import type { Entry } from '../../campaign/entry';
import type { Stock } from '../../campaign/queries/stock';
import type { Trail } from '../../campaign/queries/trail';
import { ruleSet } from '../../campaign/registry';
import { almanacOf } from '../../campaign/words/almanac';
import { namesOf } from '../../campaign/words/entry-words';
import { watchWords } from '../../campaign/words/seat-words';
import { onJourney, settingsOf, type State } from '../../engine/state/state';
import { dateText } from '../../model/calendar/reckoning';
import { whyNoRole } from '../../model/party/character';
import { speedLost } from '../../model/party/exhaustion';
import { isOff } from '../../model/rulebook/rulebook';
import type { Weather } from '../../model/weather/weather';
import { closeOf, type Member } from '../journal/chronicle/close';
import { withoutHidden } from '../journal/chronicle/hidden';
import { publicAloud, type PublicAloud } from './aloud';
import { awaitedRolls, type AwaitedRoll } from './awaited';
import { publicBoard, type PublicBoard } from './board';
import { publicContest, type PublicContest } from './contest';
import { publicMap, type PublicMap } from './map';
import { metToday, type PublicPage } from './met';
import { publicRolls, type PublicRoll } from './rolls';
import { traitsTold } from './traits';

export interface PublicMember extends Pick<
  Member,
  'id' | 'level' | 'hp' | 'maxHp' | 'hitDice' | 'exhaustion' | 'dead'
> {
  name: string;
  /** Their role, or why they hold none. */
  role: string | null;
  slowed: string | null;
  /** "first watch", in camp. */
  watch?: string;
}

/** All that the players' window is ever sent. */
export interface PlayersView {
  date: string;
  almanac: string;
  weather: Weather | null;
  journey: { name: string; day: number; place: string | null; halted: boolean } | null;
  party: PublicMember[];
  rations: number;
  /** Null if the party needs none of them. */
  daysOfFood: number | null;
  /** Set where the rulebook does not count food. */
  foodOff?: true;
  /** These three are left out where the party has none. */
  stocks?: Stock[];
  followers?: string[];
  traits?: string[];
  /** Newest first. */
  rolls: PublicRoll[];
  met: PublicPage[];
  /** What is read aloud of the prepared event that is being run. */
  aloud?: PublicAloud;
  map?: PublicMap;
  board?: PublicBoard;
  awaited?: AwaitedRoll[];
  contest?: PublicContest;
}

/** What the state does not hold. */
interface Besides {
  /** Of the journeys that have ended. */
  trails?: readonly Trail[];
  /** The characters whose players have a seat. */
  seated?: readonly string[];
}

/** Enough rolls to show a save that everybody makes, while each stays large enough to read. */
const ROLLS = { least: 7, most: 12 };

/**
 * Every field is named here, and nothing is passed on whole, so what is added to the state later
 * stays secret. `recent` is the latest entries that lead to `state`, oldest first.
 */
export function playersView(
  state: State,
  recent: readonly Entry[],
  { trails = [], seated = [] }: Besides = {},
): PlayersView {
  const { party, rations, daysOfFood, stocks, followers, place } = closeOf(state, 'players');
  const { journey } = state;
  const shown = withoutHidden(recent, state);
  const traits = traitsTold(state, shown);
  const aloud = publicAloud(state);
  const map = publicMap(state, trails);
  const board = publicBoard(state);
  const awaited = awaitedRolls(state, seated);
  const contest = publicContest(state, shown);
  const room = Math.min(Math.max(party.length, ROLLS.least), ROLLS.most);
  return {
    date: dateText(state.reckoning, state.today),
    almanac: almanacOf(state),
    weather: state.weather,
    journey: journey && {
      name: journey.name,
      day: journey.day,
      place: journey.exploring && place ? capitalised(place) : place,
      halted: journey.halted,
    },
    party: party.map((member) => publicMember(member, state)),
    rations,
    daysOfFood,
    ...(journey && isOff(journey, 'food') && { foodOff: true }),
    ...(stocks.length > 0 && { stocks }),
    ...(followers.length > 0 && { followers }),
    ...(traits.length > 0 && { traits }),
    rolls: publicRolls(state, shown, room),
    met: metToday(state, shown),
    ...(aloud && { aloud }),
    ...(map && { map }),
    ...(board && { board }),
    ...(awaited.length > 0 && { awaited }),
    ...(contest && { contest }),
  };
}

function publicMember(member: Member, state: State): PublicMember {
  const { id, level, hp, maxHp, hitDice, exhaustion, dead } = member;
  const role = onJourney(state) ? ruleSet(state.journey.rules).roleNow(state, id) : undefined;
  const shifts = onJourney(state) ? ruleSet(state.journey.rules).watchNow?.(state) : undefined;
  const stood = shifts?.flatMap((who, shift) => (who.includes(id) ? shift : [])) ?? [];
  return {
    ...(stood.length > 0 && { watch: watchWords(stood) }),
    ...{ id, level, hp, maxHp, hitDice, exhaustion, dead },
    name: namesOf(state)(id),
    role: whyNoRole(member) ?? role ?? null,
    slowed: dead ? null : speedLost(exhaustion, settingsOf(state).edition),
  };
}
