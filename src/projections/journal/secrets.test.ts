import { describe, expect, it } from 'vitest';
import { finished } from '../../base/work';
import { ASH, BREE, COR, MOOR, setOut } from '../../campaign/testing/table';
import { initialState } from '../../engine/state/state';
import { playersView } from '../players/view';
import { chronicleOf } from './chronicle/chronicle';
import { sessionRecap } from './recap';
import { randomCampaign, textOf } from './testing/journals';
import { ANY_CANARY, CANARIES, entriesWithOtherSecrets, writeSecrets } from './testing/secrets';

const players = (played) => textOf(played, { dice: true });
const dm = (played) => textOf(played, { audience: 'dm' });
const withDc = (rules, role, dc, options) =>
  setOut(rules, options).and({ type: 'SetRoleDc', role, dc });

/** Two campaigns that differ only in a secret must give the players the same journal. */
function expectHidden(innocent, guilty, told) {
  expect(players(guilty)).toBe(players(innocent));
  expect(dm(guilty)).toMatch(told);
  expect(dm(innocent)).not.toMatch(told);
}

describe('the players cannot tell', () => {
  it('miles the wrong way from miles the right way', () => {
    const walk = (face) => setOut('daily').to('2/dawn', { 'guide/1': [face] });
    expectHidden(walk(15), walk(2), /wrong direction/);
    expect(players(walk(2))).toContain('20 miles');
  });

  it('unsafe food from a poor haul, until somebody falls sick', () => {
    const forage = (dc, given) =>
      withDc('daily', 'Forager', dc).to('2/dawn', {
        dusk: { foragers: [COR] },
        ...Object.fromEntries([1, 2, 3, 4].map((id) => [`sick/c${id}`, [20]])),
        ...given,
      });
    expectHidden(forage(11), forage(20), /not safe to eat/);
    expect(players(forage(20, { 'sick/c2': [1] }))).toMatch(/foraged food .*Bree/);
  });

  it('a camp that something will find from one that is hidden', () => {
    const hidden = withDc('daily', 'Encamper', 5).to('1/night');
    const found = withDc('daily', 'Encamper', 20);
    for (const moment of ['watch/1', 'shift', 'encounter/night']) {
      expect(players(found.to(moment))).toBe(players(hidden));
    }
    expect(players(found.to('2/dawn'))).toMatch(/surprise|off guard|unawares|camp|company/);
    expect(players(found)).not.toBe(players(hidden.to('2/dawn')));
  });

  it('an encounter that was waved off from a quiet night', () => {
    const night = (dc) =>
      withDc('daily', 'Encamper', dc).to('2/dawn', { 'encounter/night': { wavedOff: true } });
    expect(night(20).events('EncounterBegan')).toHaveLength(1);
    expect(players(night(20))).toBe(players(night(5)));
  });

  it('an encounter that is still open from a quiet night, though a note is written', () => {
    const note = { type: 'WriteNote', text: 'The fire burns low.', secret: false };
    const quiet = withDc('daily', 'Encamper', 5).to('1/night').and(note);
    const found = withDc('daily', 'Encamper', 20).to('encounter/night').and(note);
    expect(players(found)).toBe(players(quiet));
  });

  it('from where an encounter is told that a private note was written of it', () => {
    const night = (...notes) => {
      const trip = withDc('daily', 'Encamper', 20).to('encounter/night');
      for (const text of notes) trip.and({ type: 'WriteNote', text, secret: true });
      return trip.and({ type: 'Correct', why: 'restock', rations: 3 }).to('2/dawn');
    };
    expectHidden(night(), night('Wolves, and hungry.'), /Wolves/);
  });

  it('how many days bad planning has cost', () => {
    const plan = (dc) =>
      setOut('long', { legs: [{ ...MOOR, miles: 400, dc }] }).to('2/day', {
        planners: { who: [ASH, BREE, COR] },
        'plan/c1': [12],
      });
    // One pass and two failures lose a day; three failures lose three.
    expectHidden(plan(12), plan(13), /23 days/);
  });

  it('that the way ahead has changed', () => {
    const trip = (...legs) =>
      setOut('daily')
        .to('2/dawn')
        .and({ type: 'ChangeLegs', legs: [MOOR, ...legs] });
    expectHidden(trip(), trip({ ...MOOR, name: 'Gallows Fen' }), /Gallows Fen/);
  });

  it('a roll whose outcome the DM ruled from one that was hidden', () => {
    const scout = (change) =>
      setOut('daily')
        .to('scout/1')
        .and({ type: 'ChangeRoll', key: '1/1/scout/1', changes: [change] })
        .to('2/dawn', { 'scout/1': [13] });
    expect(players(scout({ kind: 'outcome', outcome: 'passed' }))).toBe(
      players(scout({ kind: 'hidden' })),
    );
  });

  it('a Guide who is lost on a long journey from one who is only tired', () => {
    const lead = (dc) =>
      withDc('long', 'Guide', dc, { legs: [{ ...MOOR, miles: 400 }] }).to('9/day');
    expectHidden(lead(11), lead(25), /bad shortcut/);
  });
});

it('keeps back a hidden roll, unlearnt lore, and public notes for days to come', () => {
  const trip = setOut('daily', { legs: [{ ...MOOR, lore: 'A dragon sleeps here.' }] })
    .to('scout/1', { dawn: { cartographer: COR } })
    .and({ type: 'ChangeRoll', key: '1/1/scout/1', changes: [{ kind: 'hidden' }] })
    .and({ type: 'WriteNote', text: 'The fair opens.', secret: false, day: 9 })
    .to('2/dawn', { 'scout/1': [13] });
  expect(players(trip)).toMatch(/moor/);
  expect(players(trip)).not.toMatch(/dragon|fair|13/);
  expect(textOf(trip, { audience: 'dm', dice: true })).toMatch(
    /13[^]*Still to come[^]*The fair opens/,
  );
});

it('follows a note that is later made private', () => {
  const trip = setOut('daily').and({ type: 'WriteNote', text: 'Bree is a spy.', secret: false });
  expect(players(trip)).toContain('spy');
  trip.and({ type: 'ReviseNote', note: 1, text: 'Bree is a spy.', secret: true });
  expect(players(trip)).not.toContain('spy');
});

it('tells the DM alone that a meal was a ruling', () => {
  const trip = setOut('daily').to('2/dawn', { dusk: { fed: true } });
  expect(dm(trip)).toMatch(/ruled|ruling/);
  expect(players(trip)).not.toMatch(/ruled|ruling/);
});

it('gives the DM alone the reasons for rulings', () => {
  const trip = setOut('daily')
    .to('2/dawn', { dusk: { fed: true, reason: 'a hag’s gift' } })
    .and({ type: 'Correct', why: 'ruling', reason: 'a curse', party: [{ who: BREE, hp: -3 }] })
    .and({ type: 'HaltJourney', reason: 'a trap' })
    .and({ type: 'AbandonJourney', reason: 'a betrayal' });
  expect(dm(trip)).toMatch(/hag[^]*curse[^]*trap[^]*betrayal/);
  expect(players(trip)).not.toMatch(/hag|curse|trap|betrayal/);
  expect(players(trip)).toContain('Bree lost 3 hit points.');
});

it.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])(
  'no secret of random play %i reaches the players’ facts',
  (seed) => {
    const played = randomCampaign(seed, 250, {
      rules: seed > 12 ? 'core' : seed % 2 ? 'daily' : 'long',
    });
    const entries = entriesWithOtherSecrets(played.entries);
    const before = initialState(played.state.seed);
    const reading = { scope: { of: 'campaign' }, audience: 'players', dice: true };
    for (const length of [60, 120, 180, entries.length]) {
      const [ours, theirs] = [played.entries, entries].map((all) =>
        finished(chronicleOf(before, all.slice(0, length), reading)),
      );
      expect(theirs).toEqual(ours);
    }
    expect(sessionRecap(before, entries, played.state.reckoning)).toEqual(
      sessionRecap(before, played.entries, played.state.reckoning),
    );
    const changed = { entries, state: played.state };
    expect(players(changed)).not.toMatch(
      /XYZZY|\bDC\b|off course|wrong direction|(Passed|Failed) by/,
    );
    expect(textOf(changed, { audience: 'dm', dice: true })).toContain('DC 77');
  },
);

it.each(['daily', 'long', 'core'])(
  'no kind of secret text reaches the players under %s rules',
  (rules) => {
    const played = randomCampaign(3, 120, { rules, meanwhile: writeSecrets });
    const { state, entries } = played;
    const before = initialState(state.seed);
    const scopes = [
      { of: 'campaign' },
      { of: 'journey', number: 1 },
      { of: 'dates', from: 0, to: 9 },
    ];
    const reading = { audience: 'players', dice: true, rewritten: true };
    const given = JSON.stringify([
      scopes.map((scope) => finished(chronicleOf(before, entries, { ...reading, scope }))),
      sessionRecap(before, entries, state.reckoning),
      playersView(state, entries),
    ]);
    expect(given).toMatch(/a rider[^]*A pedlar/);
    expect(given).not.toMatch(ANY_CANARY);
    const whole = dm(played);
    expect(CANARIES.filter((canary) => !whole.includes(canary))).toEqual([]);
  },
);
