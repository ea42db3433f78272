import { describe, expect, it, vi } from 'vitest';
import {
  ASH,
  BREE,
  COR,
  DUN,
  four,
  MOOR,
  openTestCampaign,
  playUntil,
  setOut,
} from '../../campaign/testing/table';
import { initialState } from '../../engine/state/state';
import { applyEntry, lineage } from '../../log/ledger/lineage';
import { memoryLog } from '../../log/ledger/log';
import { sampleRecords } from '../../scenario/testing/sample';
import { DEFAULT_OPTIONS, writeJournal } from './journal';
import { sessionRecap } from './recap';
import { dayStory } from './story';
import { journalOf, randomCampaign, textOf } from './testing/journals';

const FAR = { legs: [{ ...MOOR, miles: 400 }], rations: 200 };
const headings = (text) => text.match(/(?<=^#+ ).*/gm);
const under = (text, heading) => text.split(/^#+ /m).find((section) => section.startsWith(heading));
const note = (text, more) => ({ type: 'WriteNote', text, secret: false, ...more });

const sampleLog = memoryLog(
  sampleRecords({ id: '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11', name: 'Sample', at: 0 }),
);
const sample = { entries: await lineage(sampleLog, sampleLog.head.tip), state: sampleLog.summary };

describe('a day by day journey', () => {
  it('tells a bad day, and how the party stands', () => {
    const trip = setOut('daily', { rations: 7 })
      .and({ type: 'SetWeather', weather: 'downpour' })
      .to('2/dawn', { 'guide/2': [8], dusk: { cook: COR }, cook: [2], 'hunger/c4': [1] });
    expect(textOf(trip)).toMatchInlineSnapshot(`
      "# Test

      *1 June 2024.*

      ## Out

      One summer day Ash, Bree, Cor and Dun set out by way of the moor.

      ### Day 1: 1 June 2024, the moor

      It was the first day of summer. Ash spent part of the day looking for the way, and the march came to only 5 miles in heavy rain. Cor ruined supper, and the last rations went on another. Going without supper left Dun exhausted.

      ## The party at the close

      | Character | Level | Hit points | Hit Dice | Exhaustion |
      | --------- | ----- | ---------- | -------- | ---------- |
      | Ash       | 4     | 30 of 30   | 4 of 4   | none       |
      | Bree      | 4     | 30 of 30   | 4 of 4   | none       |
      | Cor       | 4     | 30 of 30   | 4 of 4   | none       |
      | Dun       | 4     | 30 of 30   | 4 of 4   | 1          |

      There were no rations left.
      "
    `);
  });

  it('folds ten identical days into one line, but not the day that is still in play', () => {
    const legs = [{ ...MOOR, miles: 400, country: 'hill' }];
    const trip = setOut('daily', { ...FAR, legs, settings: { dailySave: false } }).to('12/dusk');
    expect(under(textOf(trip), 'Days 2 to 11')).toContain(
      '\n\nIn ten quiet days Ash led the party 200 miles through the hills.\n\n',
    );
    expect(under(textOf(trip), 'Day 12')).toContain('20 miles through the hills');
  });

  it('folds days whose only news is forage and a weariness that is slept off', () => {
    const trip = setOut('daily', { ...FAR, legs: [{ ...MOOR, miles: 400 }] });
    for (let day = 2; day <= 7; day++)
      trip.to(`${day}/dawn`, { dusk: { foragers: [COR] }, forage: [19], 'daily/c1': [1] });
    expect(trip.events('ExhaustionChanged')).toHaveLength(12);
    expect(under(textOf(trip), 'Days 2 to 6')).toMatch(
      /In five quiet days Ash led the party 100 miles\. Cor foraged 40 rations along the way\./,
    );
  });

  it('opens with who and where, tells the players the end only once they are there, and closes with the cost', () => {
    const legs = [MOOR, { ...MOOR, name: 'Gallows Fen' }].map((leg) => ({ ...leg, miles: 20 }));
    const trip = setOut('daily', { legs }).to('guide/2', { 'guide/1': [19], 'scout/1': [17] });
    const opening = 'One summer day Ash, Bree, Cor and Dun set out by way of the moor';
    expect(textOf(trip)).toContain(`${opening}.`);
    expect(textOf(trip, { audience: 'dm' })).toContain(`${opening}, bound for Gallows Fen.`);
    trip.to(null, { '1/daily/c4': [1] });
    expect(textOf(trip)).toContain(`${opening}, bound for Gallows Fen.`);
    expect(textOf(trip)).toMatch(
      /In all, the road took 4 rations and 1 level of exhaustion\. The best roll was \w+’s 17 \(scouting ahead\), and the worst Dun’s 1 \(the day’s march, on a natural 1\)\./,
    );
    expect(textOf(trip, { audience: 'dm' })).toContain('best roll was Ash’s 19 (finding the way)');
  });

  it('tells what was drawn, then its wounds, though they were entered while it was open', () => {
    const rows = [{ from: 1, to: 4, text: 'An owlbear' }];
    const prepare = [{ type: 'SaveTable', table: { name: 'Wilds', formula: '1d4', rows } }];
    const trip = setOut('daily', { prepare, legs: [{ ...MOOR, dayTable: 'Wilds' }] }).to(
      'encounter/1',
      { 'scout/1': [8] },
    );
    expect(textOf(trip)).not.toContain('owlbear');
    const party = [
      { who: ASH, hp: -7 },
      { who: DUN, hp: -30, dead: true },
    ];
    trip.and({ type: 'Correct', why: 'fight', party }).to('2/dawn');
    expect(textOf(trip)).toMatch(
      /: an owlbear\. .*Ash lost 7 hit points and Dun 30.*\. Dun was down to 0 hit points\. Dun died\./,
    );
    expect(textOf(trip).match(/owlbear/g)).toHaveLength(1);
    expect(textOf(trip)).toContain('Dun (dead)');
  });

  it('tells in one sentence of encounters that nothing is known of', () => {
    const trip = setOut('daily').to('dusk', { 'scout/1': [8], 'scout/2': [8] });
    expect(under(textOf(trip), 'Day 1')).toMatch(/20 miles\. The party ran into company twice\.\n/);
  });

  it('tells of those who die together in one sentence, and not as merely tired', () => {
    const party = four({ Cor: { exhaustion: 5 }, Dun: { exhaustion: 5 } });
    const trip = setOut('daily', { party }).to('dusk', {
      'daily/c1': [1],
      'daily/c3': [1],
      'daily/c4': [1],
    });
    expect(textOf(trip)).toContain(
      'The march left Ash exhausted. It was more than Cor and Dun could bear. Cor and Dun died of exhaustion.',
    );
  });

  it('tells of lore, newcomers, new levels and a halt', () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, lore: 'Curlews nest here.' }] })
      .to('2/dawn', { dawn: { cartographer: COR }, 'map/1': [20] })
      .and({ type: 'AddCharacter', sheet: { name: 'Eve' } })
      .and({ type: 'ReviseCharacter', who: ASH, sheet: { ...four()[0], level: 5 } })
      .and({ type: 'ReviseCharacter', who: BREE, sheet: { ...four()[1], level: 5 } })
      .and({ type: 'HaltJourney' })
      .and({ type: 'PassDays', until: 3 })
      .and({ type: 'PassDays', until: 6 })
      .and({ type: 'ResumeJourney' });
    const text = textOf(trip);
    expect(headings(text).slice(2, -1)).toEqual([
      'Day 1: 1 June 2024, the moor',
      'Day 2: 2 June 2024, the moor',
      '2 to 7 June 2024',
      'Day 2, resumed: 7 June 2024, the moor',
    ]);
    expect(under(text, 'Day 1')).toMatch(/Cor mapped the moor[^]*> Curlews nest here\./);
    expect(under(text, 'Day 2')).toContain('Eve joined the party. Ash and Bree reached level 5.');
    expect(under(text, '2 to 7')).toContain('Five days');
  });
});

it('names the Huntsman who takes over when the rations run out', () => {
  const roles = { [ASH]: 'guide', [BREE]: 'lookout', [COR]: 'scout', [DUN]: 'huntsman/scout' };
  const trip = setOut('long', { ...FAR, rations: 8 }).to('5/day', { roles: { roles } });
  expect(under(textOf(trip), 'Day 3')).toContain('From now on Dun had to hunt for the pot.');
});

it('tells a long journey’s quiet days together, but not across a note', () => {
  const trip = setOut('long', FAR)
    .and(note('A comet.', { day: 14 }))
    .to(null, { '6/check/c2': [8] });
  expect(
    headings(textOf(trip))
      .slice(2, -1)
      .map((heading) => heading.split(':')[0]),
  ).toEqual(['Day 1', 'Days 2 to 5', 'Day 6', 'Days 7 to 14', 'Day 15', 'Days 16 to 19', 'Day 20']);
});

it('dates the full moon within a run of days', () => {
  expect(textOf(setOut('long', { ...FAR, legs: [{ ...MOOR, miles: 600 }] }).to(null))).toMatch(
    /for \d+ days\. The moon was full on 2[12] June\./,
  );
});

describe('notes', () => {
  it('stand where they fell, as last revised, and not at all once struck', () => {
    const trip = setOut('daily')
      .to('dusk')
      .and(note('A current stone.'))
      .and(note('A slip.'))
      .to('2/dawn', { dusk: { cook: COR } });
    trip
      .and({ type: 'ReviseNote', note: 1, text: 'Two current stones.', secret: false })
      .and({ type: 'StrikeNote', note: 2 });
    expect(under(textOf(trip), 'Day 1')).toMatch(/20 miles\.\n\n> Two current stones\.\n\n\w/);
    expect(textOf(trip, { audience: 'dm' })).not.toMatch(/A slip|A current stone/);
  });

  it('stay struck out, even if they are revised afterwards', () => {
    const trip = setOut('daily')
      .and(note('A slip.'))
      .and({ type: 'StrikeNote', note: 1 })
      .and({ type: 'ReviseNote', note: 1, text: 'Another slip.', secret: false });
    expect(textOf(trip, { audience: 'dm' })).not.toContain('slip');
  });

  it('go on the date that they were written for, and are marked if adrift', () => {
    const trip = setOut('daily')
      .to('3/dawn')
      .and(note('Long ago.', { day: -10 }))
      .and(note('A wolf.', { day: 0, adrift: true }));
    expect(under(textOf(trip), '22 May 2024')).toContain('> Long ago.');
    expect(under(textOf(trip), 'Day 1')).toMatch(/later replayed[^]*> A wolf\./);
  });
});

it('notes a contest for the DM alone', () => {
  const trip = setOut('daily').to('3/dawn', { '1/guide/1': [8] });
  const roll = trip.roll('1/guide/1');
  const before = textOf(trip, { dice: true });
  trip.and({
    type: 'SettleContest',
    key: roll.key,
    rolledOn: 0,
    roll,
    claim: 'I had advantage',
    verdict: 'kept',
    changed: ['Rations +4.'],
    setAside: ['The party slips past unseen.', 'The party arrives.'],
  });
  expect(textOf(trip, { dice: true })).toBe(before);
  expect(under(textOf(trip, { audience: 'dm' }), 'Day 3')).toMatchInlineSnapshot(`
    "Day 3: 3 June 2024, the moor

    > **A contested roll of 1 June 2024**
    >
    > - The roll: Finding the way. Ash, Survival: 8 + 0 = 8 against DC 10. Failed by 2: no headway this stretch.
    > - The claim: I had advantage.
    > - The verdict: the story stands, with a correction.
    > - Changed: Rations +4.
    > - Set aside: the correction that was made for this roll before.

    "
  `);
});

it('leaves out undone play', async () => {
  const { ledger, log } = await openTestCampaign();
  const text = async () =>
    textOf({ entries: await lineage(log, log.head.tip), state: log.summary });
  await ledger.act((action) => {
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, '2/dawn');
  });
  const oneDay = await text();
  await ledger.act((action) => playUntil(action, '3/dawn'));
  expect(await text()).toContain('Day 2');
  await ledger.undo();
  expect(await text()).toBe(oneDay);
});

describe('a scope', () => {
  const days = (scope) =>
    headings(textOf(sample, { scope }))
      .filter((heading) => /1492/.test(heading))
      .map((heading) => heading.split(',')[0]);

  it('is a journey, with what was said on arriving', () => {
    const scope = { of: 'journey', number: 1 };
    expect(days(scope)).toEqual(['Day 1: 27 May 1492', 'Day 2: 28 May 1492', 'Day 3: 29 May 1492']);
    expect(textOf(sample, { scope })).toMatch(/^# To Gull’s Ferry\n[^]*ferrywoman/);
  });

  it('is a game session', () => {
    const scope = { of: 'session', number: 2 };
    expect(days(scope)).toEqual(['Day 1: 31 May 1492', 'Day 2: 1 June 1492']);
    expect(journalOf(sample, { scope }).title).toBe('Session 2: Into the reeds');
  });

  it('is a span of dates, and closes with the party as it was then', () => {
    const trip = setOut('daily', { settings: { dailySave: false } }).to('5/dawn');
    const text = textOf(trip, { scope: { of: 'dates', from: 1, to: 2 } });
    expect(text.match(/Day \d/g)).toEqual(['Day 2', 'Day 3']);
    expect(text).toContain('28 rations');
  });

  it('that begins in the middle of a day does not tell the morning again', () => {
    const trip = setOut('daily')
      .and({ type: 'StartSession' })
      .to('guide/2')
      .and({ type: 'StartSession' })
      .to('2/dawn');
    expect(textOf(trip, { scope: { of: 'session', number: 1 } })).toContain(
      'began the day with 10 miles',
    );
    expect(textOf(trip, { scope: { of: 'session', number: 2 } })).toContain('another 10 miles');
  });

  it('does not close on the way ahead of a journey that it has not told', () => {
    const trip = setOut('daily', {
      legs: [{ ...MOOR, miles: 10 }],
      prepare: [{ type: 'StartSession' }],
    })
      .to(null)
      .and({ type: 'StartJourney', name: 'Back', rules: 'daily', legs: [MOOR] })
      .and({ type: 'StartSession' })
      .to('2/dawn');
    const text = (number) => textOf(trip, { scope: { of: 'session', number }, audience: 'dm' });
    expect(text(1)).not.toContain('to go');
    expect(text(2)).toContain('80 miles to go');
  });

  it('may hold nothing', () => {
    expect(journalOf(sample, { scope: { of: 'journey', number: 9 } }).empty).toBe(true);
  });
});

it('gives the same bytes in any time zone and at any real time', () => {
  const texts = ['Pacific/Kiritimati', 'America/Adak'].map((zone, at) => {
    vi.stubEnv('TZ', zone);
    return textOf(
      { ...sample, entries: sample.entries.map((entry) => ({ ...entry, at })) },
      { style: 'obsidian', dice: true },
    );
  });
  vi.unstubAllEnvs();
  expect(texts[0]).toBe(texts[1]);
});

it('reports progress that only rises', () => {
  const shares = [...writeJournal(sampleLog.summary, sample.entries, DEFAULT_OPTIONS)];
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

it('keeps a span of dates to those dates, through days that pass', () => {
  const trip = setOut('daily', { legs: [{ ...MOOR, miles: 20 }] })
    .to(null)
    .and({ type: 'PassDays', until: 30 });
  const between = (from, to) => textOf(trip, { scope: { of: 'dates', from, to } });
  expect(between(0, 4)).toContain('*1 to 5 June 2024.*');
  expect(between(0, 4)).toMatch(/Five days (went by|passed)/);
  expect(between(10, 11)).toContain('*11 to 12 June 2024.*');
  expect(between(10, 11)).toMatch(/Two days (went by|passed)/);
  expect(journalOf(trip, { scope: { of: 'dates', from: 30, to: 31 } }).empty).toBe(true);
});

it('gives each style, audience and span of dates a file name of its own', () => {
  const trip = setOut('daily').to('3/dawn');
  const names = [
    {},
    { style: 'obsidian' },
    { style: 'discord', audience: 'dm' },
    { scope: { of: 'dates', from: 0, to: 1 } },
  ].map((options) => journalOf(trip, options).fileName);
  expect(names).toEqual([
    'Test',
    'Obsidian - Test',
    'DM - Discord - Test',
    '1 to 2 June 2024 - Test',
  ]);
});

it.each([
  ['kept', 1, 'the correction that was made for this roll before'],
  ['replayed', 2, '2 entries that the new future had no place for'],
  ['replayed', 41, 'over 40 entries that the new future had no place for'],
])('says what a verdict set aside: %s, %i', (verdict, count, words) => {
  const trip = setOut('daily').to('dusk');
  const roll = trip.roll('guide/1');
  const setAside = Array(count).fill('Something.');
  const about = { key: roll.key, rolledOn: 0, roll, claim: '', changed: [] };
  trip.and({ type: 'SettleContest', ...about, verdict, setAside });
  expect(textOf(trip, { audience: 'dm' })).toContain(`Set aside: ${words}.`);
});

it('tells a day and recaps a session from a run of entries', () => {
  const start = sample.entries.findLastIndex(({ command }) => command.type === 'StartSession');
  const before = initialState(sampleLog.summary.seed);
  for (const entry of sample.entries.slice(0, start)) applyEntry(before, entry);
  const run = sample.entries.slice(start);
  expect(dayStory(before, run, 5, 'players', before.reckoning).join(' ')).toMatchInlineSnapshot(
    `"It was the first day of summer. Maren led the way for 20 miles, enough to reach the Mirewood. Maren found good footing in the forest (Natural Explorer). Isaude charted the Mirewood. Maren knew the forest too well to go astray (Natural Explorer). Later in the day there was a meeting: 4 goblins in the branches, with a net and no agreed plan. Maren and Tobbin were caught unawares. The animals bolted. Maren foraged to little purpose, and Hask cooked a splendid supper. Isaude and Hask slept off the day’s march."`,
  );
  expect(sessionRecap(before, run, before.reckoning).join(' ')).toMatchInlineSnapshot(
    `"The party spent two days on the road, by way of the Reed Causeway and the Mirewood, and mapped the way. There was an encounter: 4 goblins in the branches, with a net and no agreed plan. When we left off it was 2 June 1492, and the party had got as far as the Mirewood. The packs held 28 rations, enough for seven days."`,
  );
});

it('recaps an arrival without counting the days twice, with the wounded and by the present calendar', () => {
  const trip = setOut('daily', { legs: [{ ...MOOR, miles: 30 }] })
    .to(null)
    .and({ type: 'Correct', why: 'fight', party: [{ who: BREE, hp: -15 }] });
  const { calendar, shift } = trip.state.reckoning;
  const recap = sessionRecap(initialState('test'), trip.entries, { calendar, shift: shift + 7 });
  expect(recap.slice(0, 4)).toEqual([
    'The party spent two days on the road, by way of the moor.',
    'The party reached the journey’s end.',
    'When we left off it was 9 June 2024.',
    'Bree was badly hurt.',
  ]);
});

it.each([21, 22, 23, 24, 25, 26, 27, 28])(
  'writes random play %i up in full and in words',
  (seed) => {
    const played = randomCampaign(seed);
    const events = played.entries.flatMap((entry) => entry.events);
    const text = textOf(played, { audience: 'dm', dice: true });
    expect(text).not.toMatch(
      /undefined|null|NaN|\[object|\bc\d+\b|\d+\/\d+\/|[{}\uFDD0]|\.\.| \.|Somebody/,
    );
    expect(text).not.toMatch(/^#+ Day.*\n\n#/m);
    expect(text.match(/^> Note \d+$/gm) ?? []).toHaveLength(played.state.notes);
    expect(text.match(/^> - /gm)).toHaveLength(
      events.filter(({ type }) => type === 'Rolled').length,
    );
    for (const { name } of played.state.party.filter(({ dead }) => dead)) {
      expect(text).toMatch(new RegExp(`${name}[^.]* died`));
    }
  },
);
