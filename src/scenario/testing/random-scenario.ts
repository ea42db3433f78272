import { randomJourney, randomParty, randomSettings } from '../../campaign/testing/random-play';

/** A legal scenario, hard enough that people get lost, go hungry and die. */
export function randomScenario(lucky, rules) {
  const { roll, chance, pick, some } = lucky;
  const party = randomParty(lucky);
  const names = party.map(({ name }) => name);
  const shuffled = () => names.toSorted(() => roll(2) - 1.5);
  const dice = {};
  const throwFor = (keys, sides = 20) => {
    for (const key of keys) dice[key] = [roll(sides), roll(sides), roll(sides)];
  };
  const each = (what) => names.map((name) => `${what}/${name}`);
  const common = {
    rules,
    party,
    dice,
    settings: randomSettings(lucky),
    rations: roll(30) - 1,
    animals: chance(50),
    start: `2024-${pick(['02', '05', '08', '11'])}-25`,
  };
  const { legs } = randomJourney(lucky, rules);

  if (rules === 'long') {
    const guide = pick(names);
    const other = () =>
      pick(['lookout', 'scout', 'huntsman', 'huntsman/lookout', 'huntsman/scout']);
    const roles = () =>
      Object.fromEntries(names.map((name) => [name, name === guide ? 'guide' : other()]));
    throwFor(each('plan'));
    for (let day = 1; day <= 60; day++) {
      throwFor(each(`${day}/check`));
      throwFor([`${day}/lost`, `${day}/tie`], 4);
    }
    return {
      ...common,
      d20: 20,
      legs: legs.map((leg, index) =>
        index === 0 || chance(50) ? { ...leg, roles: roles() } : leg,
      ),
      planners: some(names, 60),
      boon: chance(40)
        ? { kind: 'shorten' }
        : { kind: pick(['inspiration', 'ease']), who: pick(names) },
      restDays: [roll(10), roll(20)],
      magic: [{ day: roll(10), who: pick(names) }],
    };
  }

  if (rules === 'core') {
    const days = Array.from({ length: 8 }, (_, index) => {
      const day = index + 1;
      const times = ['encounter', 'lookout'].flatMap((what) => [`${what}/day`, `${what}/night`]);
      const each20 = ['forage', 'march/1', 'march/2', 'march/3'].flatMap(each);
      throwFor(['navigate', ...times, ...each20].map((what) => `${day}/${what}`));
      throwFor([`${day}/astray`, ...each(`${day}/haul`)], 6);
      const [navigator, ...others] = shuffled();
      const lookouts = some(others, 50);
      return {
        pace: pick(['slow', 'normal', 'fast']),
        extraHours: chance(40) ? roll(3) : 0,
        ...{ navigator, lookouts },
        foragers: others.filter((name) => !lookouts.includes(name)),
      };
    });
    return { ...common, legs, days };
  }

  const days = Array.from({ length: 6 }, (_, index) => {
    const day = index + 1;
    for (const stretch of [1, 2, 3, 4]) {
      throwFor(
        ['map', 'guide', 'scout', 'animals', 'watch'].map((what) => `${day}/${what}/${stretch}`),
      );
      throwFor([...each(`${day}/surprise/${stretch}`), ...each(`${day}/rush/${stretch}`)]);
    }
    throwFor(['camp', 'forage', 'ingredients', 'cook'].map((what) => `${day}/${what}`));
    throwFor(['daily', 'sick', 'hunger', 'sleep'].flatMap((what) => each(`${day}/${what}`)));
    throwFor([`${day}/shift`, ...each(`${day}/heal`)], 4);
    const [guide, scout = null, cartographer = null] = shuffled();
    const [cook, ...others] = shuffled();
    const encampers = some(others, 50);
    return {
      pace: chance(30) ? 'rush' : 'normal',
      badWeather: chance(20),
      ...{ guide, scout, cartographer, cook, encampers },
      foragers: others.filter((name) => !encampers.includes(name)),
      fasting: some(names, 10),
      watch: [0, 1, 2, 3].map(() => some(names)),
      dusk: chance(15) ? 'press-on' : 'camp',
      ifAttacked: pick(['restart', 'restart', 'stay-up', 'march']),
      spendHitDice: Object.fromEntries(some(names).map((name) => [name, roll(5)])),
    };
  });
  return { ...common, legs, days };
}

/** The same days, on a grid in place of the route. */
export function amongHexes({ roll, pick }, { legs, days, dice, ...scenario }) {
  const land = () => {
    const { dc, difficult, country, road } = pick(legs);
    return { dc, difficult, country, road };
  };
  const hexes = Object.fromEntries(
    Array.from({ length: 20 }, () => [`${roll(7) - 4},${roll(7) - 4}`, land()]),
  );
  const veers = days.flatMap((_, day) =>
    ['', '/1', '/2', '/3'].map((stretch) => [`${day + 1}/veer${stretch}`, [roll(6)]]),
  );
  return {
    ...scenario,
    grid: { miles: pick([6, 10, 24]), default: land(), hexes },
    days: days.map((day) => ({ ...day, heading: roll(6) - 1 })),
    dice: { ...dice, ...Object.fromEntries(veers) },
  };
}
