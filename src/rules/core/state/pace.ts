// How far a day gets. Where those miles lead is for route.ts.
import { partyTrait } from '../../../engine/party/traits';
import type { State } from '../../../engine/state/state';
import type { Modifier } from '../../../model/dice/modifier';
import type { Skill } from '../../../model/party/skills';
import type { Leg } from '../../../model/route/leg';
import type { Governed } from '../../../model/rulebook/rulebook';
import { COUNTRY_RULES, countryOf } from './countries';
import { PACES, type Orders, type Pace } from './messages';
import { TERMS } from './terms';

type Going = Orders['pace'];
type Footing = Pick<Leg, 'country' | 'road'>;

export const HOUR_MILES: Record<Going, number> = { slow: 2, normal: 3, fast: 4, halt: 0 };

export function dayMiles(under: Governed, going: Going): number {
  return going === 'halt' ? 0 : TERMS.numbersOf(under)[`${going}Miles`];
}

/** A road or sure feet raise the country's fastest pace by one step, and both together by no more. */
export function allowedPace(wanted: Going, on: Footing, sureFooted: boolean): Going {
  if (wanted === 'halt') return wanted;
  const { fastest } = COUNTRY_RULES[countryOf(on)];
  const limit = PACES.indexOf(fastest) + (on.road || sureFooted ? 1 : 0);
  return PACES[Math.min(PACES.indexOf(wanted), limit)] as Pace;
}

export function paceOn(state: State, wanted: Going, on: Footing): Going {
  return allowedPace(wanted, on, partyTrait(state, 'sureFooted', on) !== undefined);
}

const EDGES: Partial<Record<Going, Modifier[]>> = {
  slow: [{ id: 'pace', name: 'a slow pace', kind: 'advantage' }],
  fast: [{ id: 'pace', name: 'a fast pace', kind: 'disadvantage' }],
};

/** What the pace does to a check that is made on the move. */
export function paceModifiers(going: Going | null): (skill: Skill) => readonly Modifier[] {
  return (skill) =>
    ((skill === 'perception' || skill === 'survival') && going && EDGES[going]) || [];
}
