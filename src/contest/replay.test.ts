import { describe, expect, it } from 'vitest';
import { rollIn } from '../campaign/entry';
import { ASH, BREE, COR, four, MOOR, openTestCampaign, playUntil } from '../campaign/testing/table';
import { lineage } from '../log/ledger/lineage';
import { openContest } from './contest';
import { previewOf } from './preview';
import { answerUnaided, beginReplay } from './replay';
import { MOST_ASSUMED_DAYS } from './stepping';
import { closeReplay, keepTheStory, uphold } from './verdict';

const journey = (miles, more = {}) => ({
  type: 'StartJourney',
  name: 'Out',
  rules: 'daily',
  legs: [{ ...MOOR, miles }],
  ...more,
});
const faces = (...list) => ({ dice: { faces: list } });

async function played(play, options) {
  const { ledger, log, clock } = await openTestCampaign(options);
  await ledger.act((action) => {
    action.give({ type: 'StartSession' });
    play(action);
  });
  const entries = () => lineage(log, log.head.tip);
  const contest = async (key) =>
    openContest(log, (await entries()).find((entry) => rollIn(entry)?.key === key).n);
  return {
    ledger,
    log,
    clock,
    entries,
    contest,
    state: () => ledger.current.state,
    events: async (type) =>
      (await entries()).flatMap(({ events }) => events).filter((event) => event.type === type),
    give: (commands) => ledger.act((action) => commands.forEach((command) => action.give(command))),
    /** Replays, answering new questions with the suggested choice and a 10. */
    async replay(key, revision) {
      const contested = await contest(key);
      const replay = beginReplay(contested, revision, clock.now);
      const asked = [];
      for (let ask; (ask = replay.ask);) {
        const { question } = ask;
        asked.push(`${ask.why} ${question.key}`);
        replay.answer(
          question.kind === 'choice'
            ? { type: 'Choose', key: question.key, answer: question.suggested }
            : {
                type: 'Roll',
                key: question.key,
                faces: Array.from(
                  { length: question.rolls[0].count },
                  (_, die) => ask.faces?.[die] ?? (question.rolls[0].dc ? 10 : 1),
                ),
              },
        );
      }
      await ledger.branch(closeReplay(contested, replay, 'I had advantage', clock.now));
      return {
        asked,
        setAside: replay.setAside.map(({ entry }) => entry.command.key ?? entry.command.type),
      };
    },
  };
}

function fight(action) {
  action.give(journey(100));
  playUntil(action, '1/encounter/1', { '1/scout/1': [8] });
  const { key } = action.question;
  action.give({ type: 'Correct', why: 'fight', tie: key, party: [{ who: ASH, hp: -12 }] });
  action.give({ type: 'WriteNote', text: 'Wolves.', about: key });
  playUntil(action, '3/dawn');
}

describe('a replay', () => {
  it('removes a fight and its wounds, and keeps its note on its date, marked', async () => {
    const campaign = await played(fight);
    expect(campaign.state().party[0].hp).toBe(18);
    const { asked, setAside } = await campaign.replay('1/1/scout/1', faces(12));
    expect([asked, setAside]).toEqual([[], ['Correct', '1/1/encounter/1']]);
    expect(campaign.state().party[0].hp).toBe(30);
    expect(await campaign.events('NoteWritten')).toMatchObject([
      { text: 'Wolves.', day: 0, adrift: true },
    ]);
    expect(await campaign.events('ContestSettled')).toMatchObject([
      {
        verdict: 'replayed',
        claim: 'I had advantage',
        roll: { total: 8 },
        claimed: { total: 12 },
        changed: ['Ash: hit points +12.'],
      },
    ]);
  });

  it('keeps the wounds of a fight that still happens, as a difference', async () => {
    const campaign = await played(fight);
    await campaign.replay('1/1/guide/1', faces(6));
    expect(campaign.state().party[0].hp).toBe(18);
    expect((await campaign.events('NoteWritten'))[0].adrift).toBeUndefined();
  });

  it('keeps a wound that was entered while the surprise rolls were still open', async () => {
    const campaign = await played((action) => {
      action.give(journey(100));
      playUntil(action, 'surprise/1/c1', { 'scout/1': [2] });
      action.give({
        type: 'Correct',
        why: 'fight',
        tie: '1/1/encounter/1',
        party: [{ who: ASH, hp: -4 }],
      });
      playUntil(action, 'dusk');
    });
    expect((await campaign.replay('1/1/guide/1', faces(11))).setAside).toEqual([]);
  });

  describe('with a later journey', () => {
    const twoJourneys = (gap) => (action) => {
      action.give(journey(40));
      playUntil(action);
      action.give({ type: 'RestSafely', nights: gap });
      action.give(journey(100));
      playUntil(action, '2/dawn');
    };
    const starts = async (campaign) =>
      (await campaign.events('JourneyStarted')).map(({ date }) => date);

    it('keeps its start date while there is room', async () => {
      const campaign = await played(twoJourneys(5));
      await campaign.replay('1/1/guide/1', faces(2));
      expect(await campaign.events('JourneyEnded')).toMatchObject([{ freeFrom: 3 }]);
      expect(await starts(campaign)).toEqual([0, 6]);
    });

    it('moves it when the replayed one runs into it, and reuses all its answers', async () => {
      const campaign = await played(twoJourneys(1));
      expect(await starts(campaign)).toEqual([0, 2]);
      const { asked, setAside } = await campaign.replay('1/1/guide/1', faces(2));
      expect(await starts(campaign)).toEqual([0, 3]);
      expect(asked).toContain('new 1/3/guide/2');
      expect([asked.filter((each) => each.includes(' 2/')), setAside]).toEqual([[], []]);
      expect(campaign.state().journey).toMatchObject({
        number: 2,
        day: 2,
        progress: { walked: 20 },
      });
    });
  });

  it('stops when the recorded entries run out', async () => {
    const campaign = await played((action) => {
      action.give(journey(20));
      playUntil(action);
      action.give({ type: 'WriteNote', text: 'Home.' });
    });
    expect((await campaign.replay('1/1/guide/1', faces(7))).asked).toEqual([]);
    expect(campaign.state().journey.step).toBe('march');
  });

  it('asks again about a role held by someone now dead, with the rest of the answer kept', async () => {
    const campaign = await played(
      (action) => {
        action.give(journey(100));
        playUntil(action, '2/dawn', { '1/daily/c2': [15], '1/dusk': { foragers: [COR] } });
      },
      { party: four({ Bree: { exhaustion: 5, bonus: { stealth: 5 } } }) },
    );
    const replay = beginReplay(await campaign.contest('1/1/daily/c2'), faces(1, 1), 0);
    expect(replay.ask).toMatchObject({
      why: 'illegal',
      refusal: 'Bree is dead.',
      question: { key: '1/1/dusk', suggested: { encampers: [], foragers: [COR] } },
    });
  });

  it('asks again about Hit Dice that are no longer there', async () => {
    const campaign = await played(
      (action) => {
        action.give(journey(100));
        playUntil(action, '2/dawn', {
          dusk: { cook: COR },
          cook: [15],
          'hit-dice': { spend: { [ASH]: 2 } },
        });
      },
      { party: four({ Ash: { hp: 5, hitDice: 0 } }) },
    );
    const replay = beginReplay(await campaign.contest('1/1/cook'), faces(10), 0);
    answerUnaided(replay, true);
    expect(replay.ask).toMatchObject({
      why: 'illegal',
      question: { suggested: { spend: { [ASH]: 1 } } },
    });
  });

  it.each([
    ['real dice', [4], [4, 10], ['more-dice 1/1/guide/1']],
    ['a called total', { total: 4 }, [4, 10], ['more-dice 1/1/guide/1']],
  ])('keeps the faces of %s when advantage is added', async (_, first, kept, questions) => {
    const campaign = await played((action) => {
      action.give(journey(100));
      playUntil(action, 'dusk', { 'guide/1': first });
    });
    const { asked } = await campaign.replay('1/1/guide/1', {
      changes: [{ kind: 'advantage', name: 'Help' }],
    });
    expect([asked, (await campaign.events('Rolled'))[0].roll.faces]).toEqual([questions, kept]);
  });

  it('keeps the app’s face when advantage is added, and adds a bonus to a called total once', async () => {
    const campaign = await played((action) => {
      action.give(journey(100));
      playUntil(action, 'dusk', { 'guide/1': {}, 'guide/2': { total: 12 } });
    });
    const roll = async (key) => (await campaign.contest(key)).roll;
    const [face] = (await roll('1/1/guide/1')).faces;
    await campaign.replay('1/1/guide/1', { changes: [{ kind: 'advantage', name: 'Help' }] });
    expect(await roll('1/1/guide/1')).toMatchObject({ faces: [face, expect.any(Number)], real: 0 });
    await campaign.replay('1/1/guide/2', { changes: [{ kind: 'bonus', name: 'Ring', amount: 3 }] });
    expect((await roll('1/1/guide/2')).total).toBe(15);
  });

  it('takes a reroll’s faces, which were logged first', async () => {
    const campaign = await played(fight);
    await campaign.give([{ type: 'Reroll', key: '1/1/guide/1', sides: 20, count: 1 }]);
    const [{ thrown }] = await campaign.events('Rerolled');
    await campaign.replay('1/1/guide/1', { dice: { attempt: thrown.attempt } });
    expect((await campaign.contest('1/1/guide/1')).roll.faces).toEqual([thrown.dice[0].face]);
    expect(campaign.state().rerolls).toEqual({ '1/1/guide/1': 1 });
  });

  it('keeps each entry’s real time and game session', async () => {
    const campaign = await played(fight);
    const then = campaign.clock.now;
    campaign.clock.now += 7 * 24 * 3_600_000;
    await campaign.replay('1/1/guide/1', faces(11));
    const fresh = (await campaign.entries()).filter(({ at }) => at !== then);
    expect(fresh.map(({ command }) => command.type)).toEqual([
      'Roll',
      'StartSession',
      'SettleContest',
    ]);
  });

  it('reuses a leg’s roles on whatever day the party now reaches it', async () => {
    const campaign = await played(
      (action) => {
        action.give(
          journey(0, {
            rules: 'long',
            legs: [
              { ...MOOR, miles: 120 },
              { ...MOOR, name: 'The fen', miles: 200 },
            ],
          }),
        );
        playUntil(action, '12/day', {
          'roles/2': { roles: { c1: 'guide', c2: 'scout', c3: 'scout', c4: 'lookout' } },
        });
      },
      { rations: 200 },
    );
    const { asked, setAside } = await campaign.replay('1/6/check/c1', { dice: { total: 0 } });
    expect([asked, setAside]).toEqual([['new 1/6/lost'], []]);
    expect(campaign.state().journey.progress.roles[BREE]).toBe('scout');
  });

  it('refuses a face that the die does not have, and a roll on another branch', async () => {
    const campaign = await played(fight);
    const contest = await campaign.contest('1/1/guide/1');
    expect(() => beginReplay(contest, faces(21), 0)).toThrow('A d20 has no 21');
    await campaign.ledger.undo();
    await expect(openContest(campaign.log, contest.recorded[0].entry.n)).rejects.toThrow(
      'another branch',
    );
  });
});

describe('the preview', () => {
  const arrived = (action) => {
    action.give(journey(40));
    playUntil(action);
  };

  it('shows the days that differ and the arrival moving, marks what it assumed, and stores nothing', async () => {
    const campaign = await played(arrived);
    const { length } = campaign.log.records;
    const preview = previewOf(await campaign.contest('1/1/guide/1'), faces(2));
    expect(
      preview.days.map((day) => [day.date, day.recorded?.left, day.revised.left, day.assumed]),
    ).toEqual([
      [0, 20, 40, false],
      [1, 0, 20, true],
      [2, undefined, 0, true],
    ]);
    expect([preview.recorded, preview.revised].map(({ arrivals }) => arrivals.get(1).date)).toEqual(
      [1, 2],
    );
    expect(preview.correction).toEqual({ party: [], rations: -4 });
    expect(campaign.log.records).toHaveLength(length);
  });

  it('is borne out by the verdict, which names the journey whose arrival moved', async () => {
    const campaign = await played(arrived);
    await campaign.replay('1/1/guide/1', faces(2));
    const [{ changed }] = await campaign.events('ContestSettled');
    expect(changed[0]).toBe('Out: due on 3 June 2024 (before the replay, arrived on 2 June 2024).');
  });

  it('gives up on a party that would never arrive on tens', async () => {
    const campaign = await played(
      (action) => {
        action.give(journey(20));
        action.give({ type: 'SetRoleDc', role: 'Guide', dc: 11 });
        playUntil(action, null, { 'guide/1': [15], 'guide/2': [15] });
      },
      { rations: 1000 },
    );
    const preview = previewOf(await campaign.contest('1/1/guide/1'), faces(9));
    expect([preview.cutShort, preview.days.length]).toEqual([true, MOST_ASSUMED_DAYS + 1]);
  });
});

describe('the other verdicts', () => {
  async function keep(campaign, revision) {
    const contest = await campaign.contest('1/1/scout/1');
    const { claimed, correction } = previewOf(contest, revision);
    await campaign.give(keepTheStory(contest, '', claimed, correction));
  }

  it('uphold is logged and changes nothing', async () => {
    const campaign = await played(fight);
    const before = campaign.state();
    await campaign.give(uphold(await campaign.contest('1/1/scout/1'), 'No, you did not'));
    expect(campaign.state()).toEqual(before);
    expect(await campaign.events('ContestSettled')).toMatchObject([{ verdict: 'upheld' }]);
  });

  it('keeping the story applies the difference today', async () => {
    const campaign = await played(fight);
    await keep(campaign, faces(12));
    expect([
      campaign.state().party[0].hp,
      (await campaign.events('EncounterBegan')).length,
    ]).toEqual([30, 1]);
  });

  it('keeping the story gives back the rations that a better roll would have found', async () => {
    const campaign = await played((action) => {
      action.give(journey(100));
      playUntil(action, '2/dawn', { dusk: { foragers: [COR] }, forage: [9] });
    });
    expect(campaign.state().rations).toBe(36);
    const contest = await campaign.contest('1/1/forage');
    const { claimed, correction } = previewOf(contest, faces(10));
    await campaign.give(keepTheStory(contest, '', claimed, correction));
    expect(campaign.state().rations).toBe(40);
  });

  it('contesting the roll again sets that correction aside', async () => {
    const campaign = await played(fight);
    await keep(campaign, faces(12));
    await keep(campaign, faces(7));
    expect(campaign.state().party[0].hp).toBe(18);
    await keep(campaign, faces(12));
    expect((await campaign.replay('1/1/scout/1', faces(7))).setAside).toEqual([
      'Correct',
      'Correct',
      'Correct',
    ]);
    expect(campaign.state().party[0].hp).toBe(18);
  });
});
