import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { luck, playRandomly, randomParty } from '../../campaign/testing/random-play';
import { BREE, MOOR, openTestCampaign, playUntil } from '../../campaign/testing/table';
import { lineage } from '../../log/ledger/lineage';
import { recapOf } from './stories';
import { openTimeline } from './timeline';

const OUT = { type: 'StartJourney', name: 'Out', rules: 'daily', legs: [MOOR] };
const [START, END] = [{ type: 'StartSession' }, { type: 'EndSession' }];
const died = (who) => ({ type: 'Correct', why: 'fight', party: [{ who, dead: true }] });

async function recaps(play, options = undefined) {
  const { log, ledger } = await openTestCampaign(options);
  await ledger.act((action) => (action.give(START), play(action)));
  const sessions = await (await openTimeline(log, log.head.tip)).sessions(1, 1000);
  const { reckoning } = ledger.current.state;
  const told = await Promise.all(sessions.map((each) => recapOf(log, each, reckoning)));
  return { told, texts: told.map((it) => it.join(' ')), entries: await lineage(log, log.head.tip) };
}

describe('a recap', () => {
  it('tells a death that was entered after End session', async () => {
    const { texts } = await recaps((action) => {
      action.give(OUT);
      playUntil(action, '2/dawn');
      for (const command of [END, died(BREE), START]) action.give(command);
    });
    expect(texts.map((text) => text.includes('Bree died.'))).toEqual([true, false]);
  });

  it('leaves an encounter and a day that were under way to the session before', async () => {
    const { told } = await recaps((action) => {
      action.give(OUT);
      playUntil(action, 'encounter/1', { 'scout/1': [8] });
      action.give({ type: 'Correct', why: 'fight', party: [{ who: BREE, hp: -2 }] });
      action.give(START);
      playUntil(action, '3/dawn');
    });
    expect(told.map((each) => each.slice(0, -2))).toEqual([
      ['The party spent a day on the road, by way of the moor.', 'There was an encounter.'],
      ['The party spent a day on the road, by way of the moor.'],
    ]);
  });

  it('covers the whole of a very long session', async () => {
    const { texts } = await recaps((action) => {
      action.give(OUT);
      action.give(died(BREE));
      for (let count = 0; count < 1100; count++)
        action.give({ type: 'SetAnimals', animals: false });
    });
    expect(texts[0]).toContain('Bree died.');
  });
});

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const figure = (word) =>
  /^an?$/.test(word) ? 1 : Number(word) || NUMBERS.indexOf(word.toLowerCase());

function countsIn(sentences) {
  const sum = (pattern, of = figure) =>
    sentences.reduce((total, it) => total + (pattern.test(it) ? of(pattern.exec(it)[1]) : 0), 0);
  const people = (names) => names.split(/, | and /).length;
  return {
    days: sum(/ spent (\w+) days? on the road/),
    encounters: sum(/^There (?:was|were) (\w+) encounter/),
    deaths: sum(/^(.+) died/, people),
    joined: sum(/^(.+) joined the party/, people),
    endings: sum(/(journey’s end|journey was given up|journey ended)/, () => 1),
    passed:
      sum(/^(\w+) days? (?:went by|passed)/) +
      sum(/ (?:rested for|had|stayed on at .+ for) (\w+) nights?\b/),
  };
}

function countsOf(entries) {
  const counts = { deaths: 0, joined: 0, endings: 0, passed: 0 };
  const [days, encounters] = [new Set(), new Map()];
  let [journey, day, session, open] = [0, 0, 0, null];
  for (const event of entries.flatMap(({ events }) => events)) {
    const { type } = event;
    if (type === 'SessionStarted') session = event.number;
    if (type === 'JourneyStarted') journey = event.number;
    if (type === 'DayBegan') day = event.day;
    if (/^(StretchWalked|DayTravelled|RestDayTaken)$/.test(type) || event.pace === 'halt')
      days.add(`${journey}/${day}`);
    if (type === 'EncounterBegan') open = event.key;
    if (event.why === 'fight' && open && !encounters.has(open)) encounters.set(open, session);
    if (type === 'EncounterEnded') {
      // Wounds that an earlier session told of cannot be untold by waving the encounter off.
      if (!event.wavedOff) encounters.set(open, session);
      else if (encounters.get(open) === session) encounters.delete(open);
      open = null;
    }
    if (type === 'CharacterDied') counts.deaths++;
    if (type === 'CharacterJoined' && journey > 0 && !event.character.hireling) counts.joined++;
    if (type === 'JourneyEnded') counts.endings++;
    if (type === 'DaysPassed') counts.passed += event.days;
  }
  return { ...counts, days: days.size, encounters: encounters.size };
}

it.each(['daily', 'long'])('recaps together tell each event once, under the %s rules', (rules) =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const lucky = luck(seed);
      const play = (action) => {
        for (let turn = 0; turn < 250; turn++) {
          playRandomly(lucky, action, { rules, asides: 20 });
          if (lucky.chance(8))
            action.give(action.state.session.open && lucky.chance(50) ? END : START);
        }
      };
      const { told, entries } = await recaps(play, { party: randomParty(lucky) });
      expect(countsIn(told.flat())).toEqual(countsOf(entries));
    }),
    { seed: 15, numRuns: 12, endOnFailure: true },
  ),
);
