import { rollIn, type Entry } from '../../campaign/entry';
import type { Head } from '../../log/format/records';
import type { Log } from '../../log/ledger/log';
import type { Roll } from '../../model/dice/roll';
import { CHARACTER_ID } from '../../model/party/character';

/** An entry, with what a filter would otherwise have to dig for each time. */
export interface Listed {
  kind: 'entry';
  entry: Entry;
  roll: Roll | undefined;
  /** The key of the question that its command is about. */
  key: string | undefined;
  /** Its note, claim or reason, and the names and titles that it holds. */
  text: string | undefined;
  /** The characters that it tells of. */
  who: string[];
  /** The pages that it makes, edits or mentions. */
  pages: number[] | undefined;
}

/** What has been read of a log, which is done from its end backwards. */
export interface Survey {
  /** By record number, with gaps where the record is no entry or has not been read. */
  listed: (Listed | undefined)[];
  /** The records from `from` up to but not including `to` have been read. */
  from: number;
  to: number;
  /** These two are by record number. */
  heads: Map<number, Head>;
  namings: Map<number, { entry: number; name: string; apart?: true }>;
  /** The heads that an undo has stepped back from. */
  undone: Set<number>;
}

/** Few enough records to read and list well within a frame or two. */
const SLICE = 512;

export function blankSurvey({ head }: Log): Survey {
  const end = head.n + 1;
  return {
    listed: new Array(end),
    from: end,
    to: end,
    heads: new Map(),
    namings: new Map(),
    undone: new Set(),
  };
}

/** Reads one more slice: of whatever has been appended since, or else of older records. */
export async function surveyMore(survey: Survey, log: Log): Promise<void> {
  const newer = survey.to <= log.head.n;
  const from = newer ? survey.to : Math.max(0, survey.from - SLICE);
  const to = newer ? Math.min(log.head.n + 1, from + SLICE) : survey.from;
  for (const record of await log.read(from, to)) {
    if (record.kind === 'entry') survey.listed[record.n] = listedOf(record);
    if (record.kind === 'label' && record.event.type === 'BranchNamed')
      survey.namings.set(record.n, record.event);
    if (record.kind !== 'head') continue;
    survey.heads.set(record.n, record);
    if (record.redo !== null) survey.undone.add(record.redo);
  }
  survey.from = Math.min(survey.from, from);
  survey.to = Math.max(survey.to, to);
}

/** Lets go of every entry, whoever may still hold the survey or its rows. It is of no use after. */
export function releaseSurvey({ listed, heads }: Survey): void {
  listed.forEach((each: Partial<Listed> | undefined) => {
    if (each) each.entry = each.roll = each.key = each.text = each.who = each.pages = undefined;
  });
  listed.length = 0;
  heads.clear();
}

function listedOf(entry: Entry): Listed {
  const who = new Set<string>();
  for (const event of entry.events) noteCharacters(event, who);
  const text = entry.events.flatMap(freeText).join(' ') || undefined;
  const key = 'key' in entry.command ? entry.command.key : undefined;
  const named = entry.events.flatMap(pagesIn);
  const pages = named.length > 0 ? named : undefined;
  return { kind: 'entry', entry, roll: rollIn(entry), key, text, who: [...who], pages };
}

function pagesIn(event: Entry['events'][number]): number[] {
  if (event.type === 'PagesAdded') return event.pages.map(({ id }) => id);
  if (event.type === 'PageSaved') return [event.page.id];
  return 'mentions' in event ? (event.mentions ?? []).flatMap(({ page }) => page ?? []) : [];
}

const TYPED = ['text', 'claim', 'reason', 'title', 'name', 'lore', 'what', 'table'];
const NAMED = ['character', 'sheet', 'route', 'table', 'map', 'legs'];

/** What was typed for an event, and the names of the things in it, such as a route's legs. */
function freeText(event: object): string[] {
  return Object.entries(event).flatMap(([field, value]) => {
    if (typeof value === 'string') return TYPED.includes(field) ? value : [];
    return NAMED.includes(field) && value ? [value].flat().flatMap(freeText) : [];
  });
}

/** Rule sets name characters in shapes of their own, so this looks for ids wherever they are. */
function noteCharacters(value: unknown, who: Set<string>): void {
  if (typeof value === 'string') {
    if (CHARACTER_ID.test(value)) who.add(value);
  } else if (typeof value === 'object' && value !== null) {
    for (const key in value) {
      if (CHARACTER_ID.test(key)) who.add(key);
      noteCharacters(value[key as keyof typeof value], who);
    }
  }
}
