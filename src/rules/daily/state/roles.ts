import {
  ableOf,
  adventurers,
  idsOf,
  ledBy,
  type Character,
  type Party,
} from '../../../model/party/character';
import type { Dawn } from './messages';
import type { DailyState } from './progress';

/** The Scout or the Cartographer, unless they have had to take over as Guide. */
export function holderOf(
  { party, journey }: DailyState,
  role: 'scout' | 'cartographer',
): Character[] {
  const id = journey.progress.dawn?.[role] ?? null;
  return id === journey.guide ? [] : ableOf(party, [id]);
}

/** Whoever has no other role under a dawn's plan. The one who rolls for them comes first. */
export function travellersUnder(party: Party, plan: Partial<Dawn>): Character[] {
  const busy = [plan.guide, plan.scout, plan.cartographer];
  const all = adventurers(party).filter(({ id }) => !busy.includes(id));
  return ledBy(all, plan.leadTraveller);
}

export function travellers({ party, journey }: DailyState): Character[] {
  return travellersUnder(party, { ...journey.progress.dawn, guide: journey.guide });
}

export function roleNow(state: DailyState, id: string): string | undefined {
  const { guide, progress } = state.journey;
  const { today, dawn, dusk } = progress;
  if (today.evening === 'camp' && today.rest !== 'march') {
    if (dusk?.encampers.includes(id)) return 'Encamper';
    if (dusk?.foragers.includes(id)) return 'Forager';
    return dusk?.cook === id ? 'Cook' : undefined;
  }
  if (!today.planned) return undefined;
  if (id === guide) return 'Guide';
  if (idsOf(travellers(state)).includes(id)) return 'Traveller';
  return id === dawn?.scout ? 'Scout' : 'Cartographer';
}

export function watchNow({ journey }: DailyState): string[][] | undefined {
  const { today, dusk } = journey.progress;
  return today.evening === 'camp' && today.rest !== 'march' ? dusk?.watch : undefined;
}
