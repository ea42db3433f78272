import { isMap, isScalar, parseDocument } from 'yaml';
import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { attempt, refuse, Refusal } from '../../base/refusal';
import { refuseOversized } from '../source/text';
import { dateIn, type Dated, type Today } from './dates';

/** A file of old notes, or one game session's part of it. */
export interface OldNote {
  file: string;
  text: string;
  title?: string;
  session?: number;
  day?: number;
  playedAt?: number;
}

type Properties = [label: string, value: string][];

const FRONT = /^\s*---[ \t]*\n([^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const HEADING = /^\s*#{1,6}[^\S\n]+(.*)/;
const SESSION =
  /(?<![\p{L}\p{N}'’])(?:(?:game |play )?(?:session|sess|episode|ep)(?: notes| log)?[ .#:_-]*(?:no\.? ?)?|s)(\d{1,5})(?!\d)/iu;
const SESSION_HEADING = /^(?=#{1,6}[ \t]+(?:session|episode)[ #]*\d)/im;
const NUMBERED = /^\s*#?(\d{1,3})(?=$|[ .)_:–—-])/;
/** Only the top of a note is searched: further down, a date or a session is only spoken of. */
const TOP_LINES = 12;

/** The files of a folder that are notes. Hidden folders hold settings and what was thrown away. */
export function noteFilesAmong<T extends { path: string; size: number }>(files: readonly T[]): T[] {
  const notes = files.filter(
    ({ path }) => /\.(md|markdown|txt)$/i.test(path) && !/(^|\/)\./.test(path),
  );
  if (notes.length === 0) refuse('There are no Markdown files there. Their names end in .md.');
  if (notes.length > LIMITS.noteFiles)
    refuse(`That is too many files: the limit is ${LIMITS.noteFiles} at a time.`);
  refuseOversized({ length: notes.reduce((sum, { size }) => sum + size, 0) });
  return notes;
}

/** The notes in the order of play, and why any file gave none. */
export function readOldNotes(
  files: readonly { path: string; bytes: Uint8Array }[],
  now: Today,
): { notes: OldNote[]; faults: string[] } {
  const faults: string[] = [];
  const notes = files.flatMap(({ path, bytes }) => {
    const file = path.split('/').at(-1) ?? path;
    const read = attempt(() => notesIn(file, decoded(bytes), now));
    if (!(read instanceof Refusal)) return read;
    faults.push(`${file} is left out. ${read.message}`);
    return [];
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  const by = (key: 'session' | 'day' | 'playedAt', a: OldNote, b: OldNote): number =>
    (a[key] ?? Infinity) - (b[key] ?? Infinity);
  notes.sort(
    (a, b) =>
      by('session', a, b) || by('playedAt', a, b) || by('day', a, b) || compare(a.file, b.file),
  );
  // Notes that are known only by the evening on which they were played count themselves.
  if (notes.every(({ session }) => session === undefined)) {
    const evenings = [...new Set(notes.flatMap(({ playedAt }) => playedAt ?? []))];
    for (const note of notes) if (note.playedAt) note.session = evenings.indexOf(note.playedAt) + 1;
  }
  return { notes, faults };
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return refuse('It is not UTF-8 text: save it again as that.');
  }
}

function notesIn(file: string, whole: string, now: Today): OldNote[] {
  const [front = '', yaml = ''] = FRONT.exec(whole) ?? [];
  const properties = propertiesOf(yaml);
  const body = properties.length > 0 ? whole.slice(front.length) : whole;
  if (body.trim() === '') refuse('It is empty.');
  const name = file.replace(/\.\w+$/, '').replace(/(?<!\d)_|_(?!\d)/g, ' ');
  const parts = body.split(SESSION_HEADING).filter((part) => part.trim() !== '');
  const several = parts.filter((part) => SESSION_HEADING.test(part)).length > 1;
  return several
    ? parts.map((part) => ({ file, ...noteOf(part, [], '', now) }))
    : [{ file, ...noteOf(body, properties, name, now) }];
}

function propertiesOf(yaml: string): Properties {
  const { errors, contents } = parseDocument(yaml, { schema: 'failsafe' });
  if (errors.length > 0 || !isMap(contents)) return labelled(yaml.split('\n'));
  return contents.items.map(({ key, value }) => [
    String(key),
    isScalar(value) ? String(value) : '',
  ]);
}

/** Lines such as `**Date:** 3 May` and `date:: 3 May`. */
function labelled(lines: readonly string[]): Properties {
  return lines.flatMap((line): Properties => {
    const [, label, value] =
      /^[>\s-]*([\p{L}#][\p{L}\s#_-]{0,30})::?(.+)/u.exec(line.replaceAll('*', '')) ?? [];
    return label && value ? [[label, value.trim()]] : [];
  });
}

function dateUnder(label: string, value: string, now: Today): Dated | undefined {
  if (/played|real|irl|created|session ?date/.test(label)) return dateIn(value, now, 'real');
  if (/(world|game|campaign|fc).*(date|day)|in ?(game|world)/.test(label))
    return dateIn(value, now, 'world');
  return /^(date|day|when)$/.test(label) ? dateIn(value, now) : undefined;
}

/** The start of a line, with its no-break spaces made plain. */
function spaced(line: string): string {
  return line.slice(0, 200).replace(/\s+/g, ' ');
}

function noteOf(body: string, front: Properties, name: string, now: Today): Omit<OldNote, 'file'> {
  const [headed = '', heading = ''] = HEADING.exec(body) ?? [];
  const properties = [...front, ...labelled(body.trim().split('\n', TOP_LINES))].map(
    ([label, value]) =>
      [spaced(label).toLowerCase().replace(/[_-]/g, ' ').trim(), spaced(value)] as const,
  );
  const given = (wanted: RegExp): string =>
    properties.find(([label]) => wanted.test(label))?.[1] ?? '';

  const titles = [given(/^title$/), spaced(heading), spaced(name)].map((words) => {
    const [named = '', number] = SESSION.exec(words) ?? [];
    return { number, ...dateIn(words.replace(named, ' '), now) };
  });
  const [leading = '', count] = NUMBERED.exec(titles[2]?.rest ?? '') ?? [];
  const number =
    /\d{1,5}/.exec(given(/^(session ?(number|num|no|#)?|number|episode)$/))?.[0] ??
    titles.findLast((title) => title.number)?.number ??
    count;
  const dates = [
    ...properties.flatMap(([label, value]) => dateUnder(label, value, now) ?? []),
    ...titles,
  ];
  // A heading that names the session is the note's own. Any other may be only its first section.
  const own = titles[1]?.number !== undefined;
  const title = [
    titles[0]?.rest,
    own && titles[1]?.rest,
    titles[2]?.rest.slice(leading.length),
    /^\s*#\s/.test(headed) && titles[1]?.rest,
  ]
    .map((words) => (words || '').replace(/\(\s*\)/g, '').replace(/^[\s:.,)–—-]+|[\s:,–—-]+$/g, ''))
    .find(Boolean);
  return {
    text: (own && body.slice(headed.length).trim()) || body.trim(),
    title: title && cutTo(title, LIMITS.nameLength),
    session: number === undefined ? undefined : Number(number),
    day: dates.find(({ day }) => day !== undefined)?.day,
    playedAt: dates.find(({ playedAt }) => playedAt)?.playedAt,
  };
}
