import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Action } from '../../src/campaign/action';
import { rollIn, type Entry } from '../../src/campaign/entry';
import { openContest } from '../../src/contest/contest';
import { previewOf } from '../../src/contest/preview';
import { beginReplay } from '../../src/contest/replay';
import { assumeTheRest } from '../../src/contest/stepping';
import { closeReplay, keepTheStory, uphold } from '../../src/contest/verdict';
import { fresh } from '../../src/log/format/codec';
import { campaignFileText } from '../../src/log/format/file';
import type { LogRecord } from '../../src/log/format/records';
import { beginCampaign } from '../../src/log/ledger/begin';
import { openLedger, type Ledger } from '../../src/log/ledger/ledger';
import { lineage } from '../../src/log/ledger/lineage';
import { memoryLog } from '../../src/log/ledger/log';
import { GREGORIAN } from '../../src/model/calendar/presets';
import { mapPicture } from './picture';
import { gatherParty, takeTurn } from './turns';

/** A campaign file, and what rows need to know of it. */
export interface Played {
  id: string;
  name: string;
  path: string;
  today: number;
  /** The entries of the first Guide's roll, and of one 30 days back where there is one. */
  oldest: number | undefined;
  recent: number | undefined;
}

const WEEK = 7 * 24 * 3_600_000;
const ENTRIES_A_SESSION = 200;
/** Entries between one dispute and the next: an undo, or a contest with each verdict in turn. */
const DISPUTE_EVERY = 500;
/** The last journey takes this many entries at every size, so that a contest has the same to replay. */
const LAST_JOURNEY = 700;

const isGuides = (entry: Entry): boolean => rollIn(entry)?.check === 'daily.guide';

/** A campaign of this many entries in the folder, played now unless an earlier run has left it. */
export async function campaignIn(
  folder: string,
  size: number,
  prepare?: (action: Action) => void,
): Promise<Played> {
  const stem = join(folder, [size, prepare?.name].filter(Boolean).join('-'));
  if (!existsSync(`${stem}.json`)) {
    const played = await playCampaign(`${stem}.jsonl`, size, prepare);
    await writeFile(`${stem}.json`, JSON.stringify(played));
  }
  return JSON.parse(await readFile(`${stem}.json`, 'utf8'));
}

/** Weekly play, by real commands and the campaign's own dice. */
async function playCampaign(
  path: string,
  size: number,
  prepare?: (action: Action) => void,
): Promise<Played> {
  const [id, name] = [randomUUID(), `Bench ${size}`];
  const at = Date.now() - (size / ENTRIES_A_SESSION) * WEEK;
  const today = { year: 1492, month: 2, day: 1 };
  const log = memoryLog(
    beginCampaign({ id, name, seed: 'bench', at, calendar: GREGORIAN, today }, (action) => {
      gatherParty(action);
      prepare?.(action);
    }),
  );
  let entries = 0;
  const now = (): number => at + Math.floor(entries / ENTRIES_A_SESSION) * WEEK + entries;
  const ledger = await openLedger(log, now);
  const { map, image } = mapPicture();
  await ledger.act((action) => action.give({ type: 'SaveMap', map }), image);

  for (let disputes = 0; entries < size;) {
    const [before, last] = [log.records.length, size - entries <= LAST_JOURNEY];
    if (!last && entries > (disputes + 1) * DISPUTE_EVERY) await dispute(ledger, disputes++, now());
    await ledger.act((action) => takeTurn(action, last));
    entries += log.records.slice(before).filter(({ kind }) => kind === 'entry').length;
  }
  await writeFile(
    path,
    campaignFileText(log.records.map((each) => fresh(each).record as LogRecord)),
  );
  const { state } = ledger.current;
  const rolls = (await lineage(log, log.head.tip)).filter(isGuides);
  const recent = rolls.findLast(({ day }) => day === state.today - 30)?.n;
  return { id, name, path, today: state.today, oldest: rolls[0]?.n, recent };
}

async function dispute(ledger: Ledger, count: number, at: number): Promise<void> {
  const rolled = ledger.current.recent.findLast(rollIn);
  if (!rolled || count % 4 === 0) {
    for (let step = 0; step < 3; step++) await ledger.undo();
    return;
  }
  const claim = 'I misread the die.';
  const contest = await openContest(ledger.log, rolled.n);
  const revision = { dice: { faces: contest.roll.faces.map(() => 2) } };
  if (count % 4 === 1) {
    const replay = beginReplay(contest, revision, at);
    assumeTheRest(replay);
    if (!replay.ask) await ledger.branch(closeReplay(contest, replay, claim, at));
    return;
  }
  const { claimed, correction } = previewOf(contest, revision);
  const verdict =
    count % 4 === 2 ? uphold(contest, claim) : keepTheStory(contest, claim, claimed, correction);
  await ledger.act((action) => verdict.forEach((command) => action.give(command)));
}
