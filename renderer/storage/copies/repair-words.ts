import type { Reconciled } from '../../../src/log/copies/copies';
import { NO_FILE } from '../../../src/log/copies/folder';
import { holdsExactly } from '../../../src/log/copies/history';
import { lackingWords } from '../../../src/log/copies/lacking';
import type { Gathered } from './gather';

export function alteredWords(line: number): string {
  return `Line ${line} has been altered since it was written. No sound copy of it is left, so it is kept as it stands.`;
}

export function oursDamaged({ ours }: Gathered, result: Reconciled): boolean {
  return ours.length > 0 && !holdsExactly(ours, result.ours);
}

/** What was wrong with the two copies, and what was done. `aside` is where the old file went. */
export function repairWords(found: Gathered, result: Reconciled, aside?: string): string[] {
  const noOurs = found.ours.length === 0;
  if (noOurs && found.stamp === NO_FILE && result.ours.length === 0) return [];
  const told: string[] = [];
  if (noOurs || oursDamaged(found, result)) {
    const trouble = noOurs ? 'missing' : 'damaged';
    told.push(`The app’s own copy was ${trouble}, so it was recovered from its file.`);
  } else if (result.ahead === 'file' || result.ahead === 'both') {
    told.push('Its file held play from elsewhere, which is now here too.');
  }
  const trouble = fileTrouble(found, result);
  if (trouble) {
    const source = noOurs ? 'all that could be read' : 'the app’s own copy';
    told.push(`Its file ${trouble}, and is rebuilt from ${source}.`);
    if (aside) told.push(`The file as found is kept at ${aside}.`);
  }
  if (result.altered) told.push(alteredWords(result.altered));
  if (noOurs) told.push(...lackingWords(result.history));
  return told;
}

function fileTrouble({ stamp, file }: Gathered, result: Reconciled): string | undefined {
  if (stamp === NO_FILE) return 'was missing';
  if (file.length === 0 || !holdsExactly(file, result.file)) return 'was damaged or cut off';
  return result.ahead === 'ours' ? 'was an older copy' : undefined;
}
