import { randomUUID } from 'node:crypto';
import type { Action } from '../src/campaign/action';
import { rollIn } from '../src/campaign/entry';
import { defaultAnswers, playOn } from '../src/campaign/play-on';
import { campaignFileText } from '../src/log/format/file';
import { beginCampaign } from '../src/log/ledger/begin';
import { openLedger } from '../src/log/ledger/ledger';
import { lineage } from '../src/log/ledger/lineage';
import { memoryLog } from '../src/log/ledger/log';
import { GREGORIAN } from '../src/model/calendar/presets';

export interface Played {
  id: string;
  name: string;
  text: string;
  entries: number;
  today: number;
  /** The entry of a Guide's roll 30 days back, where the campaign is that old. */
  contested: number | undefined;
}

const WEEK = 7 * 24 * 3_600_000;
const ENTRIES_A_SESSION = 200;
/** The last journey takes this many entries at every size, so that a contest has the same to replay. */
const LAST_JOURNEY = 700;

const BONUS = {
  survival: 6,
  stealth: 6,
  perception: 5,
  nature: 4,
  history: 4,
  persuasion: 5,
  conSave: 6,
};

/** A campaign of weekly play under both rule sets, by real commands and the campaign's own dice. */
export async function playCampaign(
  size: number,
  prepare?: (action: Action) => void,
): Promise<Played> {
  const [id, name] = [randomUUID(), `Bench ${size}`];
  const start = Date.now() - (size / ENTRIES_A_SESSION) * WEEK;
  const today = { year: 1492, month: 2, day: 1 };
  const log = memoryLog(
    beginCampaign({ id, name, seed: 'bench', at: start, calendar: GREGORIAN, today }, (action) => {
      for (const who of ['Ash', 'Bree', 'Cor', 'Dun', 'Eve']) {
        action.give({
          type: 'AddCharacter',
          sheet: { name: who, level: 5, maxHp: 40, bonus: BONUS },
        });
      }
      prepare?.(action);
    }),
  );
  let entries = 0;
  const ledger = await openLedger(
    log,
    () => start + Math.floor(entries / ENTRIES_A_SESSION) * WEEK + entries,
  );
  while (entries < size) {
    const before = log.head.n;
    await ledger.act((action) => takeTurn(action, size - entries <= LAST_JOURNEY));
    entries += log.head.n - before - 1;
  }
  const { state } = ledger.current;
  const contested = (await lineage(log, log.head.tip)).findLast(
    (entry) => entry.day === state.today - 30 && rollIn(entry)?.check === 'daily.guide',
  );
  return {
    id,
    name,
    text: campaignFileText(log.records),
    entries,
    today: state.today,
    contested: contested?.n,
  };
}

function takeTurn(action: Action, last: boolean): void {
  const { journey, journeys, party } = action.state;
  if (journey && last && journey.name !== 'The great road') action.give({ type: 'AbandonJourney' });
  const { question } = action;
  if (question) {
    if (question.kind === 'choice' && question.topic === 'encounter') {
      action.give({
        type: 'WriteNote',
        text: `They met something on day ${journey?.day}.`,
        secret: false,
      });
    }
    for (const answer of defaultAnswers(question)) action.give(answer);
    return playOn(action);
  }
  action.give({
    type: 'Correct',
    why: 'restock',
    rations: 200,
    party: party.map(({ id }) => ({ who: id, dead: false })),
  });
  action.give({ type: 'RestSafely', nights: 6 });
  const rules = !last && journeys % 4 === 3 ? 'long' : 'daily';
  const legs = [1, 2, 3].map((leg) => ({
    name: `Region ${(3 * journeys + leg) % 90}`,
    miles: last ? 2000 : rules === 'long' ? 150 : 50,
    dc: last ? 10 : 5 * leg,
  }));
  action.give({
    type: 'StartJourney',
    name: last ? 'The great road' : `Journey ${journeys + 1}`,
    rules,
    legs,
  });
}
