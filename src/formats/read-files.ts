import { LIMITS } from '../base/limits';
import { attempt, Refusal, refuse } from '../base/refusal';
import type { Party } from '../model/party/character';
import type { Rulebook } from '../model/rulebook/rulebook';
import { calendarNames, readCalendar, type CalendarImport } from './calendar/read';
import { readKey, type KeyPreview } from './hex-key/read';
import { namesakeIn } from './party/character';
import { readParty, type PartyPreview } from './party/read';
import { readRoute, type RoutePreview } from './route/read';
import { readRulebook } from './rulebook/read';
import { noChoices, type ColumnChoices, type ColumnMap } from './sheet/column-map';
import { readJson } from './source/json';
import { refuseOversized, type Source } from './source/text';
import { readTables, withOwnNames, type TablesPreview } from './table/read';

export interface ImportFile {
  name: string;
  size: number;
  read(): Promise<Source>;
}

export interface Previews {
  tables: TablesPreview;
  party: PartyPreview;
  route: RoutePreview;
  'hex-key': KeyPreview;
  rulebook: Rulebook;
  /** Each calendar in the file, or why it cannot be used. */
  calendars: { name: string; read: CalendarImport | string }[];
}

export interface ImportJob<Kind extends keyof Previews = keyof Previews> {
  kind: Kind;
  /** What the DM has said of the columns, if there is only one file. */
  chosen?: ColumnChoices['chosen'];
  /** Characters who keep what a sheet does not say. */
  known?: Party;
}

export interface ImportResult<Kind extends keyof Previews = keyof Previews> {
  preview?: Previews[Kind];
  refusal?: string;
  maps: ColumnMap[];
}

type Read<T> = (source: Source, name: string, choices: ColumnChoices) => Promise<T>;

/** All that an import would read from some files. `onFile` hears how many are done. */
export async function readFiles(
  job: ImportJob,
  files: readonly ImportFile[],
  onFile: (done: number) => void,
): Promise<ImportResult> {
  const choices = { ...noChoices(), chosen: job.chosen ?? {} };
  const leftOut: string[] = [];

  async function all<T>(read: Read<T>): Promise<T[]> {
    if (files.length > LIMITS.filesInFolder)
      refuse(`At most ${LIMITS.filesInFolder} files can be read at once.`);
    const found: T[] = [];
    for (const [index, file] of files.entries()) {
      onFile(index);
      try {
        refuseOversized({ length: file.size });
        const name = file.name.replace(/\.\w+$/, '');
        found.push(await read(await file.read(), name, files.length === 1 ? choices : noChoices()));
      } catch (error) {
        if (files.length === 1 || !(error instanceof Refusal)) throw error;
        // Most notes in a folder hold no table, and that is no fault.
        if (job.kind !== 'tables') refuse(`${file.name}: ${error.message}`);
        leftOut.push(`${file.name}: ${error.message}`);
      }
    }
    return found.length > 0 ? found : refuse('There is nothing to import in these files.');
  }

  try {
    return { preview: await previewOf(job, all, leftOut), maps: choices.maps };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message, maps: choices.maps };
    throw error;
  }
}

async function previewOf(
  { kind, known }: ImportJob,
  all: <T>(read: Read<T>) => Promise<T[]>,
  leftOut: readonly string[],
): Promise<Previews[keyof Previews]> {
  switch (kind) {
    case 'tables': {
      const found = await all((source, name, choices) =>
        readTables(source, name || undefined, choices),
      );
      const tables = withOwnNames(found.flatMap((each) => each.tables));
      return { tables, leftOut: [...found.flatMap((each) => each.leftOut), ...leftOut] };
    }
    case 'party': {
      const found = await all((source, _, choices) => readParty(source, known, choices));
      const party = found.flatMap((each) => each.party);
      const twin = namesakeIn(party);
      if (twin) refuse(`Two of the files have a character called “${twin.name}”.`);
      const offers = found.flatMap((each) => each.offers ?? []);
      return {
        party,
        warnings: found.flatMap((each) => each.warnings),
        ...(offers.length > 0 && { offers }),
      };
    }
    case 'route':
      return (await all((source, _, choices) => readRoute(source, choices)))[0] as RoutePreview;
    case 'hex-key':
      return (await all((source, _, choices) => readKey(source, choices)))[0] as KeyPreview;
    case 'rulebook':
      return (await all(async (source) => readRulebook(source)))[0] as Rulebook;
    case 'calendars':
      return (await all(async (source) => calendarsIn(readJson(source)))).flat();
  }
}

/** One calendar that cannot be used is refused. Among several, the DM may try another. */
function calendarsIn(json: unknown): Previews['calendars'] {
  const names = calendarNames(json);
  if (names.length <= 1) return [{ name: names[0] ?? '', read: readCalendar(json) }];
  return names.map((name, index) => {
    const read = attempt(() => readCalendar(json, index));
    return { name, read: read instanceof Refusal ? read.message : read };
  });
}
