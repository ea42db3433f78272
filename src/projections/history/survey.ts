import type { Entry } from '../../campaign/entry';
import { verdictKey } from '../../contest/claims';
import type { Head } from '../../log/format/records';
import type { Log } from '../../log/ledger/log';
import { gistOf, keyParts, type Gist } from './gist';

/** An entry's place in the history. Ten years of these take a few megabytes; whole entries, hundreds. */
export interface Listed extends Pick<Entry, 'kind' | 'n' | 'parent' | 'day'> {
  /** The journey and the day in its question's key. */
  when: string | undefined;
  gist: Gist;
  /** Kept if it is recent, or bears on how others are shown. Any other is read as it is shown. */
  entry: Entry | undefined;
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
  /** One of each, by its JSON, for the entries to share. Emptied whenever all has been read. */
  shared: Map<string, unknown>;
}

/** Few enough records to read and list well within a frame or two. */
const SLICE = 512;

/** The screen opens on the newest records, so it has these at once. */
const KEPT = 512;

export function blankSurvey({ head }: Log): Survey {
  const end = head.n + 1;
  return {
    listed: new Array(end),
    from: end,
    to: end,
    heads: new Map(),
    namings: new Map(),
    undone: new Set(),
    shared: new Map(),
  };
}

/** Reads one more slice: of whatever has been appended since, or else of older records. */
export async function surveyMore(survey: Survey, log: Log): Promise<void> {
  const newer = survey.to <= log.head.n;
  const from = newer ? survey.to : Math.max(0, survey.from - SLICE);
  const to = newer ? Math.min(log.head.n + 1, from + SLICE) : survey.from;
  for (const record of await log.read(from, to)) {
    if (record.kind === 'entry')
      survey.listed[record.n] = listedOf(survey, record, log.head.n - record.n < KEPT);
    if (record.kind === 'label' && record.event.type === 'BranchNamed')
      survey.namings.set(record.n, record.event);
    if (record.kind !== 'head') continue;
    survey.heads.set(record.n, record);
    if (record.redo !== null) survey.undone.add(record.redo);
  }
  survey.from = Math.min(survey.from, from);
  survey.to = Math.max(survey.to, to);
  if (survey.from === 0 && survey.to > log.head.n) survey.shared.clear();
}

/** Lets go of all that it can, whoever may still hold the survey or its rows. It is of no use after. */
export function releaseSurvey({ listed, heads, shared }: Survey): void {
  listed.forEach((each: Partial<Listed> | undefined) => {
    if (each) each.entry = each.gist = each.when = undefined;
  });
  listed.length = 0;
  heads.clear();
  shared.clear();
}

function listedOf({ shared }: Survey, entry: Entry, recent: boolean): Listed {
  function share<T>(value: T): T {
    const json = JSON.stringify(value);
    // A parsed copy has no spare room in its lists, which is most of what a built one takes.
    if (!shared.has(json)) shared.set(json, JSON.parse(json));
    return shared.get(json) as T;
  }
  const { kind, n, parent, day, command } = entry;
  const [when, about] = 'key' in command ? keyParts(command.key) : [];
  const gist = share(gistOf(entry, about));
  const kept = recent || bearsOnOthers(entry, gist);
  return { kind, n, parent, day, when: when && share(when), gist, entry: kept ? entry : undefined };
}

function bearsOnOthers({ command, events }: Entry, { kinds }: Gist): boolean {
  return (
    kinds.includes('Notes') ||
    kinds.includes('Game sessions') ||
    verdictKey(command) !== undefined ||
    events[0]?.type === 'CharacterJoined'
  );
}
