import type { Event } from '../../../campaign/vocabulary';
import type { Audience } from '../../../engine/diary/diary';
import { drawKey } from '../../../engine/prep/cues';
import type { Encounter } from '../../../engine/state/state';
import { rolledText } from '../../../model/tables/draw';
import { pageById } from '../../../model/world/directory';
import { plainText } from '../../../model/world/mentions';
import type { Writing } from '../../../model/world/writing';
import type { Hindsight } from './hindsight';
import type { NoteFact } from './note-fact';
import { worded, type Worded, type World } from './world';

type Known = Hindsight & { world: World };

/** `named` leads to the place's page. */
type PlaceFact =
  | { kind: 'reached'; place: string; named: Worded; setOut: boolean }
  | { kind: 'lodged'; place: string };

/** An encounter's `text` is its words alone. With `apart`, a note follows that has them whole. */
export type PrepFact =
  | NoteFact
  | PlaceFact
  | { kind: 'encounter'; what: string; text: string | null; apart?: true; surprised: string[] };

/** What an encounter is called that no rule set brought. */
export const CALLED = 'called';

function noteOf(text: Worded, secret: boolean, title?: string): NoteFact[] {
  const blank = text.every((run) => typeof run === 'string' && run.trim() === '');
  return blank && !title
    ? []
    : [{ kind: 'note', text: blank ? [] : text, secret, adrift: false, title }];
}

/** More than words on one line: a mention, or a mark that Markdown may give a meaning. */
const FORMATTED = /[\n*_~`[#|\\]|^([->+]|\d+[.)])\s/;

/** Bare words go into the sentence. Anything more follows it, as it was typed. */
function metAs(
  what: string,
  told: Writing,
  surprised: string[],
  { world }: Known,
  audience: Audience,
): PrepFact[] {
  const runs = worded(told, world, audience);
  const apart = runs.some(
    (run) => typeof run === 'object' && ('name' in run || FORMATTED.test(run.markdown)),
  );
  const text = plainText(told, world) || null;
  return [
    { kind: 'encounter', what, text, surprised, ...(apart && { apart }) },
    ...(apart ? noteOf(runs, false) : []),
  ];
}

/** What is told of an encounter that has come: the players' words as they now read, then the DM's. */
export function meetingFacts(
  { key, drawn, typed, surprised }: Encounter,
  what: string,
  known: Known,
  audience: Audience,
): PrepFact[] {
  const { world, reworded } = known;
  const first = typed?.told ?? { text: rolledText(drawn) };
  const secrets = typed?.secrets ?? { text: drawn?.secret ?? '' };
  return [
    ...metAs(what, reworded[key] ?? first, surprised, known, audience),
    ...(audience === 'dm' ? noteOf(worded(secrets, world, audience), true) : []),
  ];
}

/** Of a prepared event, the players get nothing until it is run, and then only what is read aloud. */
export function prepFacts(event: Event, known: Known, audience: Audience): PrepFact[] {
  const { world, reworded } = known;
  const words = (writing: Writing): Worded => worded(writing, world, audience);
  switch (event.type) {
    case 'PreparedRun': {
      const { key, title, aloud, secrets, drawn } = event;
      const rolled = rolledText(drawn);
      const met = reworded[drawKey(key)] ?? { text: rolled };
      const dm = audience === 'dm';
      return [
        ...noteOf(words(reworded[key] ?? aloud), false),
        ...(dm ? noteOf(words(secrets), true, title) : []),
        ...(met.text ? metAs(CALLED, met, [], known, audience) : []),
        ...(dm ? noteOf([drawn?.secret ?? ''], true) : []),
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
