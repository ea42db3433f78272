import { counted } from '../../base/phrases';
import { hexName, hexNumber, sameHex } from '../../model/hex/hex';
import { countIn } from '../../model/hex/layer';
import type { ExploreEvent, GridEvent } from '../../model/hex/messages';
import { toTenths } from '../../model/route/leg';

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

export function gridWords(event: GridEvent): string {
  switch (event.type) {
    case 'GridSaved':
      return `The grid “${event.frame.name}” is saved.`;
    case 'GridRemoved':
      return `The grid “${event.name}” is removed.`;
    case 'BrushSaved':
      return `The brush “${event.brush.name}” is saved.`;
    case 'BrushRemoved':
      return `The brush “${event.name}” is removed.`;
    case 'HexesPainted':
      return `“${event.name}” is painted on ${hexes(countIn(event.runs))}.`;
    case 'HexesRevealed':
      return `The DM ${event.shown ? 'reveals' : 'covers'} ${hexes(countIn(event.runs))}.`;
    case 'HexesKeyed': {
      const [only, second] = event.entries;
      return `The key is written for ${only && !second ? hexName(only.hex) : hexes(event.entries.length)}.`;
    }
  }
}

export function exploreWords(event: ExploreEvent): string | null {
  switch (event.type) {
    case 'CourseSet':
      return event.goal
        ? `The party makes for ${hexName(event.goal)}.`
        : `The party heads ${event.way}.`;
    case 'PartyVeered':
      return `The party veers to the ${event.by > 0 ? 'left' : 'right'}, and does not know it.`;
    case 'BearingsFound':
      return sameHex(event.hex, event.believed)
        ? 'The party makes sure of its bearings.'
        : `The party finds itself: it is in ${hexName(event.hex)}, and not in ${hexName(event.believed)}.`;
    case 'HexEntered':
      return sameHex(event.hex, event.believed)
        ? `The party enters ${hexName(event.hex)}.`
        : `The party enters ${hexName(event.hex)}, and takes it for ${hexName(event.believed)}.`;
    case 'PartyMoved':
      return `The DM puts the party in ${hexName(event.hex)}, ${counted(event.into, 'mile')} toward the next.`;
    case 'PartyPaused':
      if (event.why === 'barred') return 'The way ahead is barred.';
      return event.why === 'goal'
        ? 'The party believes that it has come to the hex that it made for.'
        : null;
    case 'PauseEnded':
      return event.halt ? 'The party goes no further today.' : 'The party goes on.';
    case 'MilesForgone':
      return `That leaves ${counted(toTenths(event.miles), 'mile')} unwalked.`;
    case 'HexMapped':
      return `Hex ${hexNumber(event.hex)} is mapped.${event.lore ? ` ${event.lore}` : ''}`;
    case 'CountChanged':
    case 'HexSearched':
    case 'PlaceFound':
    case 'PartySettled':
      return null;
  }
}
