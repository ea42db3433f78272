import { counted } from '../base/phrases';
import { refuse } from '../base/refusal';
import type { Work } from '../base/work';
import { rollIn, type Entry } from '../campaign/entry';
import { rollTitle } from '../campaign/words/roll-words';
import { isCueKey } from '../engine/prep/cues';
import { fromNewer } from '../log/format/codec';
import { beginsACampaign, hashFault, NOT_A_CAMPAIGN, readLines } from '../log/format/file';
import { placeFault } from '../log/format/links';
import type { WrittenRecord } from '../log/format/records';
import { countD20s, type D20Counts } from './d20-counts';
import { appDice, dieFault, rollFault } from './dice-fault';

export interface Findings {
  /** What was checked and found sound, before any fault. */
  entries: number;
  dice: number;
  /** Records after the last head: an action that was cut short, and so does not count. */
  unfinished: number;
  /** Whether the records have hashes to check. Format 1 has none. */
  hashed: boolean;
  spreads: D20Counts[];
  /** The first thing that is wrong, and the entry that it is in, if that could be read. */
  fault?: { message: string; entry?: number };
}

/** Checks a campaign file line by line. It yields how far it has come, from 0 to 1. */
export function* verify(text: string): Work<Findings> {
  const before: Pick<WrittenRecord, 'kind'>[] = [];
  const tally = countD20s();
  const rerolls = new Map<string, number>();
  const found = { entries: 0, dice: 0, unfinished: 0, hashed: false };
  let [seed, share] = ['', 0];

  function wrong(line: number, why: string, entry?: Entry): Findings {
    if (before.length === 0 && !beginsACampaign(text)) refuse(NOT_A_CAMPAIGN);
    const message = `Line ${line}${entry ? ` (${entryName(entry)})` : ''} is wrong: ${why}.`;
    return { ...found, spreads: tally.spreads(), fault: { message, entry: entry?.n } };
  }

  for (const line of readLines(text, (done) => (share = done))) {
    if ('fault' in line) {
      return line.unknown ? refuse(fromNewer(line.fault)) : wrong(line.number, line.fault);
    }
    const record = line.entry ?? line.record;
    const altered = hashFault(line);
    const misplaced = placeFault(record, before);
    if (misplaced) return wrong(line.number, line.altered && altered ? altered : misplaced);
    if (altered && record.kind !== 'entry') return wrong(line.number, altered);
    if (record.kind === 'campaign') [seed, found.hashed] = [record.seed, line.sum !== undefined];
    if (record.kind === 'entry') {
      const dice = appDice(record);
      const why =
        dice.map((die) => dieFault(seed, die)).find(Boolean) ??
        rollFault(record) ??
        rerollFault(record, rerolls);
      if (altered || why)
        return wrong(line.number, [why, altered].filter(Boolean).join(', and '), record);
      tally.add(record);
      found.entries++;
      found.dice += dice.length;
    }
    found.unfinished = record.kind === 'head' ? 0 : found.unfinished + 1;
    before.push({ kind: record.kind });
    yield share;
  }
  if (found.unfinished === before.length) refuse(NOT_A_CAMPAIGN);
  return { ...found, spreads: tally.spreads() };
}

/** Keeps count of each roll's rerolls, on any branch, so that none can be taken unlogged. */
function rerollFault({ events }: Entry, rerolls: Map<string, number>): string | undefined {
  for (const event of events) {
    if (event.type === 'Rerolled') {
      const { key, attempt } = event.thrown;
      rerolls.set(key, Math.max(attempt, rerolls.get(key) ?? 0));
    }
    if (event.type === 'Rolled' && event.roll.attempt > (rerolls.get(event.roll.key) ?? 0)) {
      return 'it takes a reroll that was never logged';
    }
  }
  return undefined;
}

function entryName(entry: Entry): string {
  const { n } = entry;
  const roll = rollIn(entry);
  if (!roll) return `entry ${n}`;
  const name = `entry ${n}, “${rollTitle(roll)}”`;
  if (isCueKey(roll.key)) return name;
  const [journey, day] = roll.key.split('/');
  return `${name} on day ${day} of journey ${journey}`;
}

/** What a check that found nothing wrong has shown. */
export function soundWords({ entries, dice, unfinished, hashed }: Findings): string {
  const sound = `All is sound: ${counted(entries, 'entry', 'entries')} in shape and linked, and ${counted(dice, 'die', 'dice')} of the app’s as the seed gives them.`;
  const said = hashed ? `${sound} Every record matches its hash.` : sound;
  if (unfinished === 0) return said;
  return `${said} The last action was cut short after ${counted(unfinished, 'record')}, and does not count.`;
}
