import type { Audience } from '../../../engine/diary/diary';
import type { State } from '../../../engine/state/state';
import { believedHex, trueHex } from '../../../model/hex/exploration';
import { hexName, sameHex, type Hex } from '../../../model/hex/hex';
import type { ExploreEvent } from '../../../model/hex/messages';

export type HexFact =
  /** `hex` is the one that the party believes. Only the DM has `truly`, where that is another. */
  | { what: 'entered'; way: string; hex: string; truly?: string }
  | { what: 'found'; hex: string; believed: string }
  | { what: 'moved'; hex: string }
  | { what: 'barred' }
  | { what: 'forgone'; miles: number };

type Told =
  | { kind: 'hex'; fact: HexFact }
  | { kind: 'mapped'; place: string; by: string | null; lore: string | null };

/** What the audience may know of a move among hexes. The players have the party's belief and no more. */
export function hexFact(
  event: ExploreEvent,
  { journey }: State,
  audience: Audience,
  by: string | null,
): Told | null {
  const dm = audience === 'dm';
  const told = (fact: HexFact): Told => ({ kind: 'hex', fact });
  switch (event.type) {
    case 'HexEntered': {
      const { way, hex, believed } = event;
      const truly = dm && !sameHex(hex, believed) && { truly: hexName(hex) };
      return told({ what: 'entered', way, hex: hexName(believed), ...truly });
    }
    case 'BearingsFound':
      return sameHex(event.hex, event.believed)
        ? null
        : told({ what: 'found', hex: hexName(event.hex), believed: hexName(event.believed) });
    case 'PartyMoved':
      return dm && journey?.exploring && !sameHex(event.hex, trueHex(journey.exploring))
        ? told({ what: 'moved', hex: hexName(event.hex) })
        : null;
    case 'PartyPaused':
      return event.why === 'barred' ? told({ what: 'barred' }) : null;
    case 'MilesForgone':
      return told({ what: 'forgone', miles: event.miles });
    case 'HexMapped': {
      const hex = dm ? event.hex : journey?.exploring && believedHex(journey.exploring);
      return { kind: 'mapped', place: hexName(hex as Hex), by, lore: event.lore };
    }
    default:
      return null;
  }
}
