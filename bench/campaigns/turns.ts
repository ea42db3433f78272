import type { Action } from '../../src/campaign/action';
import { defaultAnswers, playOn } from '../../src/campaign/play-on';
import type { Trait } from '../../src/model/party/trait';

const BONUS = {
  survival: 6,
  stealth: 6,
  perception: 5,
  nature: 4,
  history: 4,
  persuasion: 5,
  conSave: 6,
};

const TRAITS: Record<string, Trait[]> = {
  Ash: [
    { name: 'Natural Explorer', kind: 'neverLost', in: ['swamp'] },
    { name: 'Natural Explorer', kind: 'doubleForage', in: ['swamp'] },
  ],
  Bree: [{ name: 'Trance', kind: 'shortSleep' }],
  Cor: [{ name: 'Alert', kind: 'neverSurprised' }],
  Dun: [],
  Eve: [],
};

const RULES = ['daily', 'core', 'daily', 'long'] as const;
const COUNTRIES = ['forest', 'hill', 'swamp'] as const;
const GREAT_ROAD = 'The great road';

export function gatherParty(action: Action): void {
  for (const [name, traits] of Object.entries(TRAITS)) {
    const sheet = { name, level: 5, maxHp: 40, bonus: BONUS, traits };
    action.give({ type: 'AddCharacter', sheet });
  }
}

/** One press of the DM's. With `last`, the party keeps to a road that has no end in sight. */
export function takeTurn(action: Action, last: boolean): void {
  const { journey, journeys } = action.state;
  if (journey && last && journey.name !== GREAT_ROAD) action.give({ type: 'AbandonJourney' });
  const { question } = action;
  if (!question) return setOut(action, last);
  if (question.kind === 'choice' && question.topic === 'encounter') {
    const text = `On day ${journey?.day} they met a friend of [[Warden ${journeys}]].`;
    action.give({ type: 'WriteNote', text, secret: action.state.today % 3 === 0 });
  }
  for (const answer of defaultAnswers(question)) action.give(answer);
  playOn(action);
}

function setOut(action: Action, last: boolean): void {
  const { journeys, party } = action.state;
  const about = 'Keeps the gate, and hears what passes on the road.';
  action.give({
    type: 'SavePage',
    page: { kind: 'person', name: `Warden ${journeys + 1}`, about },
  });
  action.give({
    type: 'Correct',
    why: 'restock',
    rations: 200,
    party: party.map(({ id }) => ({ who: id, dead: false })),
  });
  action.give({ type: 'RestSafely', nights: 6 });
  const rules = last ? 'daily' : (RULES[journeys % RULES.length] ?? 'daily');
  const legs = COUNTRIES.map((country, leg) => ({
    name: `Region ${(3 * journeys + leg) % 90}`,
    miles: last ? 2000 : rules === 'long' ? 150 : 50,
    dc: last ? 10 : 5 * (leg + 1),
    country,
  }));
  const name = last ? GREAT_ROAD : `Journey ${journeys + 1}`;
  action.give({ type: 'StartJourney', name, rules, legs });
}
