import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { bytesOf } from '../../base/bytes';
import type { Action } from '../../campaign/action';
import { defaultAnswers } from '../../campaign/play-on';
import type { LogRecord } from '../../log/format/records';
import { beginCampaign, type NewCampaign } from '../../log/ledger/begin';
import { GREGORIAN } from '../../model/calendar/presets';
import { STARTERS } from '../../model/tables/starters';
import { coast, PAGE } from './coast';
import { PARTY } from './party';

export const SAMPLE_NAME = 'The Lantern Road';

/** Fixed, so that everybody's sample tells the same story. */
const SEED = 'the lantern road';

/** A finished trip and two days of a second, played through the real commands. `data` is `coast.webp` in Base64. */
export function sampleCampaign(
  campaign: Pick<NewCampaign, 'id' | 'name' | 'at'>,
  data: string,
): LogRecord[] {
  const today = { year: 1492, month: 4, day: 27 };
  const image = { hash: bytesToHex(sha256(bytesOf(data))), mime: 'image/webp', data } as const;
  const { map, pages, toTheFerry, toTheLighthouse } = coast(image.hash);
  const tables = new Set([...toTheFerry, ...toTheLighthouse].map(({ dayTable }) => dayTable));

  return beginCampaign({ ...campaign, seed: SEED, calendar: GREGORIAN, today, image }, (action) => {
    const write = (text: string, secret = false): void =>
      void action.give({ type: 'WriteNote', text, markdown: true, secret });

    for (const sheet of PARTY) action.give({ type: 'AddCharacter', sheet });
    for (const { day, night } of STARTERS.filter(({ day }) => tables.has(day.name))) {
      for (const table of [day, night]) action.give({ type: 'SaveTable', table });
    }
    action.give({ type: 'SetAnimals', animals: true });
    action.give({ type: 'Correct', why: 'restock', rations: 24 });
    action.give({ type: 'SaveMap', map });
    for (const page of pages) action.give({ type: 'SavePage', page });
    action.give({
      type: 'SaveRoute',
      route: { name: 'To the old lighthouse', legs: toTheLighthouse },
    });

    action.give({ type: 'StartSession', title: 'A light goes out' });
    action.give({ type: 'VisitPlace', page: PAGE.thornwick });
    action.give({
      type: 'StartJourney',
      name: 'To Gull’s Ferry',
      rules: 'daily',
      legs: toTheFerry,
    });
    write(
      '[[Old Beacon]] has been dark for **nine nights**, and the cider merchants of [[Thornwick]] will pay to know why.',
    );
    playDays(action, 10);
    write(
      'The ferrywoman says [[The keeper|the keeper]] bought a year’s lamp oil last month, and paid in *very* old coin.',
    );
    write('The coin is from the barrows. The keeper is alive.', true);
    action.give({ type: 'RestSafely', nights: 2 });

    action.give({ type: 'StartSession', title: 'Into the reeds' });
    action.give({
      type: 'StartJourney',
      name: 'To the old lighthouse',
      rules: 'daily',
      legs: toTheLighthouse,
    });
    playDays(action, 2);
    action.give({ type: 'SetClimate', climate: 'temperate' });
    action.give({
      type: 'SavePrepared',
      prepared: {
        title: 'The blue lanterns',
        pin: { at: 'mile', mile: 45 },
        aloud:
          'Nine blue lanterns hang across the path, all lit, and none of them warm. Under the last sits [[the oil pedlar]], who asks how dark it is on the coast.',
        secrets:
          'He is [[The keeper]], and he is counting who comes. He gives a flask of oil to anybody who tells him the truth.',
      },
    });
    action.give({
      type: 'WriteNote',
      markdown: true,
      day: action.state.today - 1,
      text: 'Tobbin says that his elven cloak gave him **advantage** on the Stealth roll that brought the goblins. Find it under History, and press Contest.',
    });
  });
}

function playDays(action: Action, days: number): void {
  while (action.question && (action.state.journey?.day ?? 0) <= days) {
    for (const answer of defaultAnswers(action.question)) action.give(answer);
  }
}
