import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import { drawKey } from '../../../engine/prep/cues';
import type { Encounter } from '../../../engine/state/state';
import { pageById } from '../../../model/world/directory';
import type { Writing } from '../../../model/world/writing';
import type { Hindsight } from './hindsight';
import type { NoteFact } from './note-fact';
import { worded, type Worded, type World } from './world';

type Known = Hindsight & { world: World };

/** `named` leads to the place's page. */
export type PlaceFact =
  | { kind: 'reached'; place: string; named: Worded; setOut: boolean }
  | { kind: 'lodged'; place: string };

export type PrepFact =
  | NoteFact
  | PlaceFact
  | { kind: 'encounter'; what: string; text: string | null; named: Worded; surprised: string[] };

/** What an encounter is called that no rule set brought. */
export const CALLED = 'called';

function noteOf(text: Worded, secret: boolean, title?: string): NoteFact[] {
  const blank = text.every((run) => typeof run === 'string' && run.trim() === '');
  return blank && !title ? [] : [{ kind: 'note', text, secret, adrift: false, title }];
}

function toldAs(named: Worded): { text: string | null; named: Worded } {
  const text = named
    .map((run) => (typeof run === 'string' ? run : 'shown' in run ? run.shown : run.markdown))
    .join('');
  return { text: text || null, named };
}

/** What is told of an encounter that has come: the players' words as they now read, then the DM's. */
export function meetingFacts(
  { key, drawn, typed, surprised }: Encounter,
  what: string,
  { world, reworded }: Known,
  audience: Audience,
): PrepFact[] {
  const first = typed?.told ?? { text: drawn && drawn.row !== null ? drawn.text : '' };
  const secrets = typed?.secrets ?? { text: drawn?.secret ?? '' };
  const told = toldAs(worded(reworded[key] ?? first, world, audience));
  return [
    { kind: 'encounter', what, ...told, surprised },
    ...(audience === 'dm' ? noteOf(worded(secrets, world, audience), true) : []),
  ];
}

/** Of a prepared event, the players get nothing until it is run, and then only what is read aloud. */
export function prepFacts(
  event: Event,
  { world, reworded }: Known,
  audience: Audience,
): PrepFact[] {
  const words = (writing: Writing): Worded => worded(writing, world, audience);
  switch (event.type) {
    case 'PreparedRun': {
      const { key, title, aloud, secrets, drawn } = event;
      const rolled = drawn && drawn.row !== null ? drawn.text : '';
      const met = toldAs(words(reworded[drawKey(key)] ?? { text: rolled }));
      const own = [...words(secrets), drawn?.secret ? `\n\n${drawn.secret}` : ''];
      return [
        ...noteOf(words(reworded[key] ?? aloud), false),
        ...(met.text
          ? [{ kind: 'encounter', what: CALLED, ...met, surprised: [] } as PrepFact]
          : []),
        ...(audience === 'dm' ? noteOf(own, true, title) : []),
      ];
    }
    case 'PlaceReached': {
      const page = pageById(world, event.page);
      const place = page?.name ?? event.name;
      const named = page ? [{ shown: place, name: place }] : [];
      return [{ kind: 'reached', place, named, setOut: event.stop?.mile === 0 }];
    }
    case 'OffersTaken':
      return event.nights > 0
        ? [{ kind: 'lodged', place: pageById(world, event.page)?.name ?? event.name }]
        : [];
    default:
      return [];
  }
}
