import { refuse } from '../../../base/refusal';
import {
  ableOf,
  adventurers,
  characterOf,
  idsOf,
  ledBy,
  requireAble,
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

interface Claim {
  role: string;
  field: string;
  who: readonly (string | null)[];
}

export function requireOneRoleEach(party: Party, claims: readonly Claim[]): void {
  const held = new Map<string, string>();
  for (const { role, field, who } of claims) {
    for (const id of new Set(who)) {
      if (id === null) continue;
      requireAble(party, id, `answer.${field}`);
      const other = held.get(id);
      if (other) {
        refuse(
          `${characterOf(party, id).name} cannot be both ${other} and ${role}.`,
          `answer.${field}`,
        );
      }
      held.set(id, role);
    }
  }
}
