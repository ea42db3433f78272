import { format } from 'date-fns';
import type { Copies } from '../../../src/log/copies/copies';
import { isFlawed } from '../../../src/log/copies/mend';
import { isSealed, soundPart, type Line } from '../../../src/log/format/file';
import { host } from '../host/host';
import { readInSlices } from './reading';
import { readableText } from '../db/rows';
import type { CampaignStore } from './store';

/** A campaign's copies as they were found. */
export interface Gathered extends Copies {
  stamp: string;
  ourText: string;
  /** Why the file could not be read at all. */
  unread?: Error;
}

/** The name travels to every computer, so it says when the play ended, and not where. */
export function nameApart(at: number): string {
  return `Played apart, until ${format(at, 'd MMM yyyy, HH:mm')}`;
}

/** Reads both copies in full, and the latest backup if either is in doubt. */
export async function gather(
  { db, listener }: CampaignStore,
  id: string,
  orOursAlone: boolean,
  signal?: AbortSignal,
): Promise<Gathered> {
  const watch = { progress: listener.repairing, signal };
  let unread: Error | undefined;
  const { text, stamp } = await host.read(id).catch((error) => {
    if (!orOursAlone) throw error;
    unread = error;
    return { text: '', stamp: '' };
  });
  const file = linesOf(id, await readInSlices(text, watch));
  const ourText = await readableText(db, id);
  const ours = ourText === text ? file : await readInSlices(ourText, watch);
  const row = await db.campaigns.get(id).catch(() => undefined);

  const noSums = file.some((line) => 'record' in line && !isSealed(line));
  const inDoubt =
    ours.length === 0
      ? soundPart(file).fault !== undefined || file.some(isFlawed)
      : file.some(isFlawed) || ours.some(isFlawed) || (noSums && ours !== file);
  const backup = inDoubt ? await latestBackup(id).catch(() => []) : [];
  return { file, ours, backup, fileTouched: row?.stamp !== stamp, stamp, ourText, unread };
}

/** A file whose header is another campaign's says nothing of this one. */
function linesOf(id: string, lines: Line[]): Line[] {
  const [first] = lines;
  const header = first && 'record' in first && !first.altered ? first.record : undefined;
  return header?.kind === 'campaign' && header.id !== id
    ? [{ number: 1, fault: 'it is another campaign’s' }]
    : lines;
}

async function latestBackup(id: string): Promise<Line[]> {
  const [latest] = await host.backups(id);
  return latest ? linesOf(id, await readInSlices(await host.readBackup(id, latest.at))) : [];
}
