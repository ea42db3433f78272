import type { Event } from '../../../campaign/vocabulary';
import { drawKey } from '../../../engine/prep/cues';
import { openEncounter, type State } from '../../../engine/state/state';
import { rolledText, type Draw } from '../../../model/tables/draw';
import type { Telling } from './rows';

function ofDraw(drawn: Draw | null | undefined): Pick<Telling, 'told' | 'secrets'> {
  return {
    told: { text: rolledText(drawn) },
    secrets: { text: drawn?.secret ?? '' },
  };
}

/** What an event tells the players, and the DM besides. `state` is as it stood before it. */
export function tellingsOf(event: Event, state: State): Telling[] {
  switch (event.type) {
    case 'EncounterEnded': {
      const { key, wavedOff } = event;
      const met = [openEncounter(state), state.journey?.encounter].find((it) => it?.key === key);
      return met && !wavedOff
        ? [{ kind: 'encounter', key, ...(met.typed ?? ofDraw(met.drawn)) }]
        : [];
    }
    case 'PreparedRun': {
      const { key, title, aloud: told, secrets, drawn } = event;
      const scene: Telling = { kind: 'scene', key, title, told, secrets };
      return drawn ? [scene, { kind: 'encounter', key: drawKey(key), ...ofDraw(drawn) }] : [scene];
    }
    case 'PlaceReached': {
      const { name, page } = event;
      const told = { text: `The party was at [[${name}]].`, mentions: [{ name, page }] };
      return [{ kind: 'visit', title: name, told, secrets: { text: '' } }];
    }
    default:
      return [];
  }
}

/** The players' words as they now read. */
export function toldNow({ key, told }: Telling, { reworded }: State): Telling['told'] {
  return (key !== undefined && reworded?.[key]) || told;
}
