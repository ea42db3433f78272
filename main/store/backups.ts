import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { CAMPAIGN_EXTENSION, type Backup } from '../../src/log/copies/folder';
import { contentsOf, filesIn, remove, UNFINISHED, writeWhole } from './disk';
import { prunePictures, withoutPictures } from './pictures';

const HOUR = 3_600_000;
const RETRY_AFTER = 300_000;
/** No action waits for the backup of a file larger than this. */
const QUICK_BYTES = 1_000_000;
const KEEP_LATEST = 10;
const KEEP_MONTHS = 12;

/** A time that every system allows in a file name: `2026-03-14T19-05-00.000Z`. */
export function timeName(at: number): string {
  return new Date(at).toISOString().replaceAll(':', '-');
}

export function backupPath(folder: string, at: number): string {
  return join(folder, timeName(at) + CAMPAIGN_EXTENSION);
}

/** Newest first. Files that we did not name are none of our business. */
async function backupTimes(folder: string): Promise<number[]> {
  return (await filesIn(folder))
    .map((name) => /^(.{13})-(\d\d)-(\d\d\.\d{3}Z)\.jsonl$/.exec(name)?.slice(1).join(':'))
    .map((iso) => Date.parse(iso ?? ''))
    .filter(Number.isFinite)
    .sort((a, b) => b - a);
}

export async function listBackups(folder: string): Promise<Backup[]> {
  const times = await backupTimes(folder);
  return Promise.all(
    times.map(async (at) => ({ at, bytes: (await stat(backupPath(folder, at))).size })),
  );
}

/** Of times in newest-first order, those past the latest few and the last of each month. */
export function expired(times: readonly number[]): number[] {
  const month = (at: number): string => timeName(at).slice(0, 7);
  const monthly = times.filter((at, i) => i === 0 || month(at) !== month(times[i - 1] ?? 0));
  const kept = new Set([...times.slice(0, KEEP_LATEST), ...monthly.slice(0, KEEP_MONTHS)]);
  return times.filter((at) => !kept.has(at));
}

/** With a `size`, it is of the file as it stood at that length. */
export async function backUp(file: string, folder: string, size?: number): Promise<void> {
  const earlier = await backupTimes(folder);
  let at = Date.now();
  while (earlier.includes(at)) at++;
  const bytes = (await contentsOf(file)).subarray(0, size);
  await writeWhole(backupPath(folder, at), await withoutPictures(bytes, folder));
  // The new one leads even if the clock has been set back, so it is never the one to go.
  for (const old of expired([at, ...earlier])) await remove(backupPath(folder, old));
  const kept = (await backupTimes(folder)).map((time) => backupPath(folder, time));
  await prunePictures(folder, kept);
  for (const name of await filesIn(folder)) {
    if (name.endsWith(UNFINISHED)) await remove(join(folder, name));
  }
}

const within = (span: number, at: number): boolean => Math.abs(Date.now() - at) < span;

export interface HourlyBackups {
  /**
   * Does `append`, and backs up the file as it was before, unless this hour has a backup. Gives the
   * failure of that backup or, for a large file, of one that was begun at an earlier action.
   */
  around(file: string, folder: string, append: () => Promise<void>): Promise<Error | undefined>;
  /** Resolves once none is under way. Until then, a file may only be added to. */
  idle(): Promise<void>;
}

/** A backup that fails is not tried again at every action. */
export function hourlyBackups(): HourlyBackups {
  const failedAt = new Map<string, number>();
  const untold = new Map<string, Error>();
  let behind: Promise<void> | undefined;

  async function ifDue(file: string, folder: string, size: number): Promise<void> {
    if (within(RETRY_AFTER, failedAt.get(file) ?? -Infinity)) return;
    try {
      const times = await backupTimes(folder);
      if (!times.some((at) => within(HOUR, at))) await backUp(file, folder, size);
    } catch (error) {
      failedAt.set(file, Date.now());
      untold.set(file, error as Error);
    }
  }

  return {
    async around(file, folder, append) {
      const { size } = await stat(file);
      if (size <= QUICK_BYTES) await ifDue(file, folder, size);
      await append();
      if (size > QUICK_BYTES)
        behind ??= ifDue(file, folder, size).finally(() => (behind = undefined));
      const fault = untold.get(file);
      untold.delete(file);
      return fault;
    },
    idle: async () => behind,
  };
}
