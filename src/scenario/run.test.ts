import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { campaignFileText, readCampaignFile } from '../log/format/file';
import { runScenario } from './run';

const folder = new URL('./fixtures/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
const run = (file) => runScenario(file, { id: '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11', at: 1 });

describe('the acceptance scenarios', () => {
  it.each(readdirSync(folder))('%s', async (name) => {
    const { expect: expected, ...file } = read(name);
    const { days, log } = await run(file);
    expect(days).toEqual(expected.days);
    expect(readCampaignFile(campaignFileText(log.records))).toEqual(log.records);
    expect(log.records.some((record) => record.replays !== undefined)).toBe('contest' in file);
  });
});

describe('a character’s name', () => {
  it.each(['__proto__', 'constructor', 'c2', 'a/b', 'Old Tom'])('may be %s', async (name) => {
    const renamed = (file) => JSON.parse(JSON.stringify(file).replaceAll('Ash', name));
    for (const fixture of ['daily-hit-dice.json', 'long-guide-lost.json']) {
      const file = renamed(read(fixture));
      expect((await run(file)).days).toEqual(file.expect.days);
    }
  });
});

describe('a scenario that breaks the rules', () => {
  const daily = read('daily-quiet-days.json');
  const long = read('long-three-legs.json');
  const onDayOne = (changes) => ({ ...daily, days: [{ ...daily.days[0], ...changes }] });
  const withRoles = (leg, roles) => ({
    ...long,
    legs: long.legs.with(leg, { ...long.legs[leg], roles }),
  });
  const { roles } = long.legs[0];
  const withNoDays = (at, changes) => ({
    ...long,
    legs: [long.legs[0], long.legs[0]].toSpliced(at, 0, {
      ...long.legs[0],
      miles: 0.1,
      roles: { ...roles, ...changes },
    }),
  });

  it.each([
    ['The party needs a Guide.', onDayOne({ guide: null })],
    ['Ash cannot be both Guide and Scout.', onDayOne({ scout: 'Ash' })],
    ['Bree cannot be both Encamper and Cook.', onDayOne({ cook: 'Bree' })],
    ['Nobody in the party is called Eve.', onDayOne({ cook: 'Eve' })],
    ['A d20 has no 21', { ...daily, dice: { '1/guide/1': [21] } }],
    ['A d4 has no 5', { ...daily, dice: { '1/camp': [2], '1/shift': [5] } }],
    ['The party needs a Guide.', withRoles(0, { ...roles, Ash: 'scout' })],
    ['There can be only one Guide.', withRoles(0, { ...roles, Bree: 'guide' })],
    [
      'Ash is the Guide for the whole journey.',
      withRoles(1, { ...roles, Ash: 'scout', Cor: 'guide' }),
    ],
    ['Ash is the Guide for the whole journey.', withNoDays(1, { Ash: 'scout', Cor: 'guide' })],
    ['There can be only one Guide.', withNoDays(2, { Bree: 'guide' })],
    ['Dun needs a role', withRoles(1, { Ash: 'guide', Bree: 'lookout', Cor: 'scout' })],
    [
      'Ash can recover by magic only once a day.',
      {
        ...long,
        magic: [
          { day: 3, who: 'Ash' },
          { day: 3, who: 'Ash' },
        ],
      },
    ],
  ])('is refused: %s', async (message, file) => {
    await expect(run(file)).rejects.toThrow(message);
  });
});
