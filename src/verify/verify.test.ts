import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { luck, playRandomly, randomParty } from '../campaign/testing/random-play';
import { ASH, MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { openContest } from '../contest/contest';
import { beginReplay } from '../contest/replay';
import { closeReplay } from '../contest/verdict';
import { campaignFileText } from '../log/format/file';
import { luckOf } from './d20-counts';
import { soundWords, verify } from './verify';

const GUIDE = '1/1/guide/1';

function check(records, text = campaignFileText(records)) {
  const checking = verify(text);
  for (;;) {
    const step = checking.next();
    if (step.done) return step.value;
  }
}

/** The app's weather, a reroll, and the Guide's roll with advantage and Guidance. */
async function guided(dice = {}) {
  const campaign = await openTestCampaign();
  const changes = [
    { kind: 'advantage', name: 'Lucky' },
    { kind: 'die', name: 'Guidance', sides: 4 },
  ];
  await campaign.ledger.act((action) => {
    action.give({ type: 'SetClimate', climate: 'temperate' });
    action.give({ type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] });
    playUntil(action, 'guide/1');
    action.give({ type: 'ChangeRoll', key: GUIDE, changes });
    action.give({ type: 'Reroll', key: GUIDE, sides: 20, count: 2 });
  });
  await campaign.ledger.act((action) => action.give({ type: 'Roll', key: GUIDE, ...dice }));
  return campaign;
}

const other = (face) => (face === 1 ? 2 : face - 1);

describe('verify', () => {
  it('finds nothing wrong with any honest play', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const lucky = luck(seed);
        const { log, ledger } = await openTestCampaign({ party: randomParty(lucky) });
        for (let turn = 0; turn < 80; turn++) {
          if (lucky.chance(5)) await ledger.undo();
          else await ledger.act((action) => playRandomly(luck(`${seed} ${turn}`), action));
        }
        const findings = check(log.records);
        expect(findings.fault).toBeUndefined();
        expect(findings.entries).toBe(log.records.filter(({ kind }) => kind === 'entry').length);
      }),
      { seed: 4, numRuns: 12 },
    );
  });

  it.each([
    ['a face', 'Rolled', ({ roll }) => (roll.faces[1] = other(roll.faces[1])), /seed gives/],
    ['an added die', 'RollChanged', (e) => (e.changes[1].face = other(e.changes[1].face)), /d4/],
    ['the weather’s die', 'WeatherSet', (e) => e.thrown.dice[0].face++, /seed gives/],
    ['a reroll', 'Rerolled', (e) => e.thrown.dice[1].face++, /seed gives/],
    ['the kept die', 'Rolled', ({ roll }) => roll.kept++, /its dice do not give/],
    ['the total', 'Rolled', ({ roll }) => roll.total++, /dice and bonus make/],
    ['an added die’s bonus', 'Rolled', ({ roll }) => roll.bonus[1].amount++, /for Guidance/],
    ['the margin', 'Rolled', ({ roll }) => roll.margin++, /against DC 10/],
    ['who threw the dice', 'Rolled', ({ roll }) => (roll.real = 2), /not the one that was entered/],
  ])('names the line on which %s was changed', async (_, type, tamper, why) => {
    const records = JSON.parse(JSON.stringify((await guided()).log.records));
    const entry = records.find(({ events }) => events?.some((event) => event.type === type));
    tamper(entry.events.find((event) => event.type === type));
    const { fault } = check(records);
    expect(fault.entry).toBe(entry.n);
    expect(fault.message).toContain(`Line ${entry.n + 1} `);
    expect(fault.message).toMatch(why);
  });

  it.each([
    [GUIDE, /” on day 1 of journey 1/],
    ['0/0/scene/1', /^(?!.*on day).*entry \d+, “/],
  ])('names the day of a faulty roll only if its key does: %s', async (key, name) => {
    const records = JSON.parse(JSON.stringify((await guided()).log.records));
    const roll = rollIn(records.find((it) => it.events && rollIn(it)));
    Object.assign(roll, { key, total: roll.total + 1 });
    expect(check(records).fault.message).toMatch(name);
  });

  it('takes a reroll only if it was logged', async () => {
    expect(check((await guided({ attempt: 1 })).log.records).fault).toBeUndefined();
    expect(check((await guided({ attempt: 2 })).log.records).fault.message).toMatch(/never logged/);
  });

  it('names the first fault, whether of shape or of link', async () => {
    const { records } = (await guided()).log;
    const linked = records.with(5, { ...records[5], parent: 9 });
    expect(check(linked).fault.message).toBe(
      'Line 6 is wrong: its “parent” is not an earlier entry.',
    );
    const shapeless = campaignFileText(linked).replace(/("n":3,.*?"day":)0/, '$1"x"');
    expect(check([], shapeless).fault.message).toMatch(/^Line 4 .*“day”/);
    expect(check(records.toSpliced(4, 1)).fault.message).toMatch(/record 4 should come here/);
  });

  it('names the first record that was altered, whichever it is', async () => {
    const { records } = (await guided()).log;
    const lines = campaignFileText(records).split('\n');
    expect(soundWords(check(records))).toContain('Every record matches its hash.');
    const later = (line) => line.replace(/"at":\d/, '"at":2');
    for (const { n } of records) {
      const altered = lines.map((line, index) => (index >= n ? later(line) : line));
      expect(check([], altered.join('\n')).fault.message).toMatch(
        new RegExp(`^Line ${n + 1} .*has been altered since it was written`),
      );
    }
  });

  it('finds by the next head’s hash a record whose own sum was made anew', async () => {
    const { records } = (await guided()).log;
    const forged = campaignFileText(records.with(4, { ...records[4], at: 1 })).split('\n')[4];
    const text = campaignFileText(records).split('\n').with(4, forged).join('\n');
    const head = records.find(({ kind, n }) => kind === 'head' && n > 4);
    expect(check([], text).fault.message).toMatch(
      new RegExp(`^Line ${head.n + 1} .*is not the one that was written`),
    );
  });

  it('says that an action was cut short, and refuses what is no campaign', async () => {
    const { records } = (await guided()).log;
    expect(soundWords(check(records.slice(0, -1)))).toContain('cut short after 1 record');
    for (const text of ['', 'name,miles', campaignFileText(records.slice(0, 1))]) {
      expect(() => check([], text)).toThrow('not a Waylog campaign file');
    }
  });
});

describe('the spread of d20s', () => {
  it('counts dropped dice, and a die that is rolled again or replayed only once', async () => {
    const { log, ledger, clock } = await guided();
    const { faces } = rollIn(ledger.current.recent.at(-1));
    await ledger.undo();
    await ledger.act((action) => action.give({ type: 'Roll', key: GUIDE }));
    const contested = log.head.tip;
    await ledger.act((action) => playUntil(action, 'guide/2', { 'scout/1': [17] }));
    const contest = await openContest(log, contested);
    const changes = [...contest.roll.changes, { kind: 'bonus', name: 'Map', amount: 2 }];
    const replay = beginReplay(contest, { changes }, clock.now);
    await ledger.branch(closeReplay(contest, replay, '', clock.now));

    const { spreads, fault } = check(log.records);
    expect(fault).toBeUndefined();
    expect(spreads).toMatchObject([
      { who: ASH, name: 'Ash', count: 2, real: 0 },
      { name: 'Bree', count: 1, real: 1 },
    ]);
    expect(faces.every((face) => spreads[0].faces[face - 1] > 0)).toBe(true);
    expect(spreads[1].faces[16]).toBe(1);
  });

  it.each([
    ['few', (face) => (face === 20 ? 19 : 0)],
    ['fair', () => 10],
    ['high', (face) => (face > 10 ? 15 : 5)],
    ['low', (face) => (face > 10 ? 5 : 15)],
    ['uneven', (face) => (face === 10 || face === 11 ? 30 : 8)],
  ])('reads a spread as %s', (reading, times) => {
    const faces = Array.from({ length: 20 }, (_, index) => times(index + 1));
    expect(luckOf({ faces, count: faces.reduce((a, b) => a + b) })).toBe(reading);
  });
});
