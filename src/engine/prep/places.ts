import { totalMiles } from '../../model/route/leg';
import { stopsOf, type RouteStop } from '../../model/route/stops';
import { pageById } from '../../model/world/directory';
import type { PlaceOffer, WorldPage } from '../../model/world/page';
import type { Play } from '../state/play';
import type { State } from '../state/state';
import { askChoice } from '../steps/step';
import { amountIn, changePool } from '../stores/pools';
import { countsWater } from '../stores/water';
import { cueKey, type PlaceChoice } from './cues';
import { meetPrepared } from './prepared';

/** The first stop of the journey under way that the party has not come to. */
export function nextStop(state: State): RouteStop | undefined {
  const { journey } = state;
  if (!journey?.legs.some(({ stops }) => stops)) return undefined;
  // A party that sets out from where it has been staying does not arrive there again.
  const isHome = ({ page, mile }: RouteStop): boolean => mile === 0 && page === journey.origin;
  return stopsOf(journey.legs).find(
    (stop) => !journey.stops?.includes(stop.id) && !isHome(stop) && pageById(state, stop.page),
  );
}

function offersOf(state: State, { offers = [] }: WorldPage): PlaceOffer[] {
  return offers.filter((offer) => offer !== 'water' || countsWater(state));
}

/** The party is at a place: its prepared events come up, and then what it offers. */
export function reachPlace(play: Play, place: WorldPage, stop?: RouteStop): void {
  const { state } = play;
  const { journey } = state;
  const { id: page, name } = place;
  const visit = (state.visits?.[page]?.times ?? 0) + 1;
  play.emit({
    type: 'PlaceReached',
    page,
    name,
    stop: stop && { id: stop.id, mile: stop.mile },
    stays: !journey || stop?.mile === totalMiles(journey.legs),
    offer: offersOf(state, place).length > 0 ? cueKey('place', page, visit) : undefined,
  });
  meetPrepared(play, (pin) => pin.at === 'place' && pin.page === page);
}

/** `mayStay` is whether the day can end here. */
export function askAboutPlace(state: State, mayStay: () => boolean): PlaceChoice | null {
  const place = pageById(state, state.offer?.page);
  if (!state.offer || !place) return null;
  const offers = offersOf(state, place).filter((offer) => offer !== 'rest' || mayStay());
  const suggested = { topic: 'place', water: offers.includes('water'), nights: 0 } as const;
  return { ...askChoice(state.offer.key, suggested), page: place.id, name: place.name, offers };
}

export function fillWater(play: Play): void {
  const { state } = play;
  changePool(
    play,
    'water',
    Math.max(0, (state.waterCapacity ?? 0) - amountIn(state, 'water')),
    'refill',
  );
}
