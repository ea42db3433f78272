import { describe, expect, it } from 'vitest';
import { attempt, Refusal } from '../../base/refusal';
import { rollIn } from '../../campaign/entry';
import { defaultAnswers } from '../../campaign/play-on';
import { luck } from '../../campaign/testing/random-play';
import {
  ASH,
  BREE,
  COR,
  DUN,
  four,
  openTestCampaign,
  playUntil,
  setOut,
} from '../../campaign/testing/table';
import { openContest } from '../../contest/contest';
import { beginReplay } from '../../contest/replay';
import { closeReplay } from '../../contest/verdict';
import { SEAT_LIMITS } from '../../model/seats/bounds';
import { journalOf, textOf } from '../journal/testing/journals';
import { callForRolls } from '../players/call';
import { playersView } from '../players/view';
import { commandFor } from './command';
import { ownView } from './own';
import { readingOf } from './reading';

const sitting = ({ state, entries }, who) => ({ state, recent: entries, salt: 'salt', who });
const own = (trip, who) => ownView(sitting(trip, who));
const send = (trip, who, proposal) => trip.and(commandFor(sitting(trip, who), proposal));
const claim = (trip, who, wish) =>
  send(trip, who, { kind: 'claim', ask: own(trip, who).claim.ask, ...wish });
const roll = (trip, who, faces) =>
  send(trip, who, { kind: 'roll', ask: own(trip, who).rolls[0].ask, faces });
const write = (trip, who, text) =>
  send(trip, who, { kind: 'diary', ask: own(trip, who).diary.ask, text });
const seen = ({ state, entries }, seated = []) => playersView(state, entries, { seated });

describe('a claim', () => {
  it('changes places with whoever was only suggested, and stands against a second', () => {
    const trip = setOut('daily');
    expect(trip.question.suggested).toMatchObject({ guide: ASH, scout: BREE, cartographer: COR });
    claim(trip, BREE, { role: 'guide' });
    expect(trip.question.suggested).toMatchObject({ guide: BREE, scout: ASH, cartographer: COR });
    expect(() => claim(trip, ASH, { role: 'guide' })).toThrow('Bree was first to claim Guide.');
    expect(() => claim(trip, BREE, { role: 'guide' })).toThrow('already');
    expect(seen(trip).board.roles[0].holders).toEqual([{ id: BREE, name: 'Bree', claimed: true }]);
    claim(claim(trip, BREE, { role: 'traveller' }), DUN, { role: 'guide' });
    expect(trip.question.suggested.guide).toBe(DUN);
  });

  it('leads its group if it came first, and leaves no watch unmanned', () => {
    const trip = setOut('daily').to('dusk');
    claim(claim(trip, DUN, { role: 'forager' }), ASH, { role: 'forager' });
    claim(trip, DUN, { shifts: [0] });
    expect(trip.question.suggested).toMatchObject({
      foragers: [DUN, ASH, BREE],
      watch: [[DUN], [BREE], [COR], [ASH]],
    });
    trip.and(defaultAnswers(trip.question)[0]);
    expect(seen(trip).party[3]).toMatchObject({ role: 'Forager', watch: 'first watch' });
    expect(trip.state.journey.claims).toBeUndefined();
  });

  it('is refused kindly once play has gone on', () => {
    const trip = setOut('core');
    const { ask } = own(trip, ASH).claim;
    expect(() => send(trip.to('2/morning'), ASH, { kind: 'claim', ask, role: 'lookout' })).toThrow(
      'moved on',
    );
  });

  it('cannot unseat the Guide of a long journey', () => {
    const legs = ['One', 'Two'].map((name) => ({ name, miles: 48, dc: 5 }));
    const trip = setOut('long', { legs }).to('roles/2');
    expect(() => claim(trip, BREE, { role: 'guide' })).toThrow('Ash was first');
    expect(() => claim(trip, ASH, { role: 'scout' })).toThrow('cannot change');
    expect(claim(trip, BREE, { role: 'huntsman' }).question.suggested.roles[BREE]).toBe('huntsman');
  });

  it('takes up a role of the DM’s own, beside the usual one', () => {
    const minstrel = {
      id: 'r1',
      name: 'Minstrel',
      when: 'camp',
      skills: ['performance'],
      outcomes: [{}],
    };
    const prepare = [
      { type: 'SaveRulebook', rulebook: { name: 'Ours', rules: 'daily', roles: [minstrel] } },
      { type: 'ChooseRulebook', rules: 'daily', name: 'Ours' },
    ];
    const trip = setOut('daily', { prepare, party: four({ Cor: { bonus: { performance: 4 } } }) });
    const { ask, offers } = own(trip, COR).claim;
    expect(offers.r1.bonus).toBe('Performance +4');
    send(trip, COR, { kind: 'hold', ask, role: 'r1', held: true });
    expect(own(trip.to('own/r1'), COR).rolls).toMatchObject([{ title: 'Minstrel' }]);
  });
});

it.each(['daily', 'long', 'core'])(
  'whatever seats claim under %s rules, the DM can play on',
  (rules) => {
    const { pick, some, chance } = luck(rules);
    const legs = ['One', 'Two', 'Three'].map((name) => ({ name, miles: 70, dc: 8 }));
    let claims = 0;
    for (const size of [1, 3, 4]) {
      const trip = setOut(rules, { legs, party: four().slice(0, size) });
      for (let turn = 0; trip.question && turn < 150; turn++) {
        const { board, party } = seen(trip);
        for (const { id } of [...party, ...party]) {
          if (own(trip, id).claim && chance(70)) {
            const shifts = board.watch.length > 0 ? some([0, 1, 2, 3]) : undefined;
            const made = attempt(() => claim(trip, id, { role: pick(board.roles).id, shifts }));
            if (!(made instanceof Refusal)) claims++;
          }
        }
        const rolling = party.find(({ id }) => own(trip, id).rolls.length > 0);
        if (rolling) roll(trip, rolling.id);
        else trip.and(defaultAnswers(trip.question)[0]);
      }
    }
    expect(claims).toBeGreaterThan(20);
  },
);

describe('a roll', () => {
  it('that players may not know about is asked by its skill, and shows no dice', () => {
    const walk = (face) => roll(setOut('daily').to('guide/1'), ASH, [face]);
    expect(own(setOut('daily').to('guide/1'), ASH).rolls).toEqual([
      {
        ask: expect.any(String),
        who: ASH,
        name: 'Ash',
        title: 'Survival',
        terms: [],
        sides: 20,
        count: 1,
      },
    ]);
    expect(walk(2).entries.at(-1).command).toMatchObject({ by: ASH, faces: [2] });
    expect(own(walk(2), ASH)).toEqual(own(walk(19), ASH));
    expect(own(walk(2), ASH).made).toMatchObject([{ title: 'Survival', seen: null }]);
  });

  it('that is hidden, or that the DM made in secret, is never heard of', () => {
    const trip = setOut('daily').to('scout/1');
    expect(seen(trip, [BREE]).awaited).toMatchObject([{ name: 'Bree', title: 'Scouting ahead' }]);
    trip.and({ type: 'ChangeRoll', key: '1/1/scout/1', changes: [{ kind: 'hidden' }] });
    expect([own(trip, BREE).rolls, own(trip, ASH).made]).toEqual([[], []]);
    expect([seen(trip, [BREE]).awaited, callForRolls(trip.state)]).toEqual([undefined, undefined]);
  });

  it('is called for in a message that pings nobody and has no DC', () => {
    const trip = setOut('daily', { party: four({ Bree: { name: '@everyone', exhaustion: 1 } }) });
    expect(callForRolls(trip.to('guide/1').state)).toBe(
      '*Roll, please:*\n\n- Ash: Survival (1d20)\n',
    );
    expect(callForRolls(trip.to('scout/1').state)).toContain(
      '@\u200Beveryone: Scouting ahead (2d20, Stealth +0, disadvantage (exhaustion 1))',
    );
  });
});

it('signs a diary line, keeps it text, and has room for only so many', () => {
  const trip = write(setOut('daily'), BREE, '# *Wet* <b>');
  expect(textOf(trip)).toContain('\\# \\*Wet\\* \\<b> — Bree');
  expect(readingOf(journalOf(trip), 0).parts.flat()).toContainEqual({
    kind: 'aside',
    text: '# *Wet* <b> — Bree',
  });
  expect(() => write(trip, BREE, '# *Wet* <b>')).toThrow('already');
  for (let line = 1; line < SEAT_LIMITS.linesADay; line++) write(trip, BREE, `Line ${line}`);
  expect(() => write(trip, BREE, 'More')).toThrow('has room for');
});

it('keeps claims and other challenges through a replay, and closes the one that is settled', async () => {
  const { ledger, log } = await openTestCampaign();
  const scouted = '1/1/scout/1';
  await ledger.act((action) => {
    action.give({
      type: 'StartJourney',
      name: 'Out',
      rules: 'daily',
      legs: [{ name: 'Moor', miles: 90, dc: 5 }],
    });
    playUntil(action, '2/dawn');
    const trip = Object.assign(Object.create(action), { and: action.give });
    claim(trip, DUN, { role: 'scout' });
    const challenge = (who, { ask }) =>
      send(trip, who, { kind: 'challenge', ask, text: 'Mine', bonus: 2 });
    expect(() => challenge(COR, own(trip, BREE).made[0])).toThrow('moved on');
    challenge(COR, own(trip, COR).made[0]);
    challenge(BREE, own(trip, BREE).made.at(-1));
  });
  expect(ledger.current.state.challenges.map(({ key }) => key)).toEqual(['1/1/daily/c3', scouted]);
  const contest = await openContest(
    log,
    ledger.current.recent.find((entry) => rollIn(entry)?.key === scouted).n,
  );
  const replay = beginReplay(contest, { dice: { faces: [12] } }, 0);
  await ledger.branch(closeReplay(contest, replay, 'A secret word', 0));
  const { state, recent } = ledger.current;
  expect(state.challenges.map(({ by }) => by)).toEqual([COR]);
  const view = playersView(state, recent);
  expect(view.board.roles[1].holders).toMatchObject([{ name: 'Dun', claimed: true }]);
  expect(view.contest).toMatchObject({
    made: { total: 10 },
    claimed: { total: 12 },
    verdict: 'replayed',
  });
  expect(JSON.stringify(view)).not.toContain('secret');
});
