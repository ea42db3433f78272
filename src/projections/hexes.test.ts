import { describe, expect, it } from 'vitest';
import { finished } from '../base/work';
import { explore, FOREST, keyed, paint, SEA } from '../campaign/testing/hexes';
import { place } from '../campaign/testing/prep';
import { textOf } from './journal/testing/journals';
import { playersView } from './players/view';
import { routePicture } from './route/picture';
import { routesOf } from './route/routes';

const DICE = {
  daily: { '1/guide/1': [2], '1/veer/1': [2] },
  core: { '1/navigate': [2], '1/veer': [2] },
};
const DAWN = { daily: '3/dawn', core: '3/morning' };

const pictureOf = ({ state, entries }, audience) =>
  finished(routesOf(state.seed, entries, audience)).sketches.map((each) =>
    atob(routePicture(each)),
  );

describe.each(['daily', 'core'])('what the players get of an exploration (%s)', (rules) => {
  // Both parties find a ruin in what they take for hex 0605, and only one of them is right.
  const trip = (ruin, dice) => {
    const land = [
      paint(FOREST, [7, 4]),
      {
        type: 'SaveBrush',
        grid: 1,
        id: FOREST,
        brush: { name: 'Wood', colour: '#112233', dc: 10, country: 'forest' },
      },
    ];
    // Core travel's DC goes by the country, and a pass by 5 would show the party where it is.
    const dc = { type: 'SetRoleDc', role: 'Navigator', dc: 10 };
    const out = explore(rules, {
      prepare: [place('The ruin'), keyed(ruin, { places: [1], note: 'A hydra' }), ...land],
    });
    const hidden = { type: 'ChangeRoll', key: '1/1/navigate', changes: [{ kind: 'hidden' }] };
    if (rules === 'core')
      out
        .and(dc)
        .to('navigate', { morning: { foragers: [] } })
        .and(hidden);
    return out.to(DAWN[rules], dice);
  };
  const theirs = (played) => [
    playersView(played.state, played.entries),
    textOf(played, { dice: true }),
    pictureOf(played, 'players'),
  ];

  it('is just the same whether or not the party is lost', () => {
    const [lost, sure] = [trip([6, 4], DICE[rules]), trip([6, 5], {})];
    expect(theirs(lost)).toEqual(theirs(sure));
    expect(theirs(lost)[0].map.places).toMatchObject([{ name: 'The ruin' }]);
    expect(JSON.stringify(theirs(lost))).not.toMatch(/hydra|0604|112233/);
    expect(textOf(lost, { audience: 'dm' })).toMatch(/taken for hex 0605, but was hex 0604/);
    expect(pictureOf(lost, 'dm')[0]).toContain('0604');
  });

  it('takes the true trail once the party has found itself', () => {
    const lost = trip([6, 4], DICE[rules]).and({ type: 'MoveParty', told: true });
    expect(textOf(lost)).toMatch(/this was hex \d\d04, and not hex \d\d05/);
    expect(pictureOf(lost, 'players')[0]).toContain('0604');
    expect(pictureOf(lost, 'players')[0]).not.toContain('0605');
  });

  it('does not change with what is painted under the fog, until that is revealed', () => {
    const played = trip([6, 5], {});
    const map = () => playersView(played.state, played.entries).map;
    const before = map();
    played.and(paint(SEA, [5, 6]));
    expect(map()).toEqual(before);
    played.and({ type: 'RevealHexes', grid: 1, shown: true, runs: [[6, 5, 5]] });
    expect(map().picture).not.toBe(before.picture);
  });
});
