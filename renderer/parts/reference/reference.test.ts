import { toString } from 'mdast-util-to-string';
import { describe, expect, it } from 'vitest';
import { capitalised } from '../../../src/base/phrases';
import { poolFor } from '../../../src/model/dice/advantage';
import { OUTCOME_NAMES } from '../../../src/model/dice/outcome';
import { exhaustionEffects } from '../../../src/model/party/exhaustion';
import { SKILLS } from '../../../src/model/party/sheet';
import { TRAIT_PRESETS } from '../../../src/model/party/trait-presets';
import { TRAIT_KINDS } from '../../../src/model/party/trait-words';
import { LANDS, TERRAINS, WAYS } from '../../../src/model/route/leg';
import { SECTIONS } from '../../../src/model/rulebook/sections';
import { DEFAULT_SETTINGS } from '../../../src/model/rulebook/settings';
import { COUNTRY_RULES } from '../../../src/rules/core/state/countries';
import { PACES } from '../../../src/rules/core/state/messages';
import { dayMiles, HOUR_MILES } from '../../../src/rules/core/state/pace';
import { CHECKS } from '../../../src/rules/daily/state/checks';
import { stretchesAt } from '../../../src/rules/daily/state/distance';
import { skillsOf } from '../../../src/rules/daily/state/terms';
import { wholeDays } from '../../../src/rules/long/state/length';
import { daysPerRound } from '../../../src/rules/long/state/schedule';
import { DUTIES } from '../../../src/rules/long/state/terms';
import { hrefToRule } from './rule-address';
import { REFERENCE } from './reference';

/** The rows under the head of a section's first table, or of a later one. */
function rows(section, table = 0) {
  const { blocks } = REFERENCE.find(({ id }) => id === section);
  const { children } = blocks.filter(({ type }) => type === 'table')[table];
  return children.slice(1).map((row) => row.children.map((cell) => toString(cell)));
}

const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
const nodes = REFERENCE.flatMap(({ blocks }) => blocks).flatMap(within);
const ids = REFERENCE.map(({ id }) => id);
const skillNames = (skills) => skills.map((skill) => SKILLS[skill].name).join(' or ');

describe('the tables agree with the code', () => {
  it('on lands, terrains and ways', () => {
    expect(rows('lands')).toEqual(LANDS.map(({ name, dc, example }) => [name, `${dc}`, example]));
    expect(rows('counting-the-days')).toEqual(
      TERRAINS.map(({ name, factor, example }) => [name, `${factor}`, example]),
    );
    expect(rows('counting-the-days', 1)).toEqual(
      WAYS.map(({ name, speed, fastest }) => [
        name,
        fastest ? `${speed} to ${fastest}` : `${speed}`,
      ]),
    );
  });

  it('on the paces and countries of core travel', () => {
    expect(rows('paces-and-countries').map((row) => row.slice(0, 3))).toEqual(
      PACES.map((pace) => [pace, `${dayMiles({}, pace)}`, `${HOUR_MILES[pace]}`]),
    );
    expect(rows('paces-and-countries', 1)).toEqual(
      Object.entries(COUNTRY_RULES).map(([name, { fastest, foraging, navigation }]) =>
        [name, fastest, foraging, navigation].map(String),
      ),
    );
  });

  it('on the settings and their defaults', () => {
    const told = rows('settings').map(([, key, usual]) => [
      key,
      { on: true, off: false }[usual] ?? usual,
    ]);
    expect(Object.fromEntries(told)).toEqual({ water: false, ...DEFAULT_SETTINGS });
  });

  it('on the kinds of trait and their presets', () => {
    expect(rows('traits').map((row) => row.slice(0, 2))).toEqual(
      Object.entries(TRAIT_KINDS).map(([kind, name]) => [capitalised(name), kind]),
    );
    expect(rows('presets')).toEqual(TRAIT_PRESETS.map(({ name, summary }) => [name, summary]));
  });

  it('on exhaustion', () => {
    expect(rows('exhaustion')).toEqual(
      [1, 2, 3, 4, 5, 6].map((level) => [
        `${level}`,
        exhaustionEffects(level, '2014')
          .filter((effect) => !exhaustionEffects(level - 1, '2014').includes(effect))
          .join(),
        exhaustionEffects(level, '2024').join(', '),
      ]),
    );
  });

  it('on advantage', () => {
    const dice = ({ count, keep }) =>
      count === 1 ? '1 die' : `${keep === 'highest' ? 'best' : 'lower'} of ${count}`;
    expect(rows('advantage')).toEqual(
      [0, 1, 2, 3].map((n) => [
        `${n}`,
        dice(poolFor(n, false, true)),
        dice(poolFor(n, true, true)),
      ]),
    );
  });

  it('on paces, seasons and the rounding of days', () => {
    const [normal, rush, halt] = ['normal', 'rush', 'halt'].map((pace) => stretchesAt({}, pace));
    expect(rows('dawn').map(([, stretches]) => Number(stretches))).toEqual([normal, rush, halt]);
    expect(rows('rounds-of-checks')).toEqual(
      ['summer', 'spring', 'autumn', 'winter'].map((season) => [
        season,
        `1/${daysPerRound({}, season)}`,
      ]),
    );
    const example = rows('counting-the-days', 2);
    expect(example.map((row) => Number(row.at(-1)))).toEqual(
      wholeDays(example.map(([days]) => ({ miles: Number(days), factor: 1, speed: 1 }))),
    );
  });

  it('on what each role rolls', () => {
    const daily = [...rows('dawn', 1), ...rows('dusk')].map(([role, , rolls]) => [
      role.toLowerCase(),
      rolls,
    ]);
    expect(daily).toEqual(
      expect.arrayContaining(
        ['guide', 'scout', 'cartographer', 'encamper', 'forager'].map((role) => [
          role,
          skillNames(skillsOf({}, role)),
        ]),
      ),
    );
    expect(rows('roles').map((row) => row.slice(0, 2))).toEqual(
      Object.values(DUTIES).map(({ name, skills }) => [name, skillNames(skills)]),
    );
  });

  it.each(['map', 'guide', 'scout', 'camp', 'forage', 'cook'])(
    'on the outcomes of the %s check',
    (id) => {
      const { section, outcomes } = CHECKS[id];
      expect(rows(section, id === 'camp' ? 1 : 0).map(([outcome]) => outcome)).toEqual(
        Object.keys(outcomes).map((outcome) => OUTCOME_NAMES[outcome]),
      );
    },
  );
});

it('has a section for every link from the app', () => {
  expect(SECTIONS.filter((section) => !ids.includes(section))).toEqual([]);
});

it('gives each section an anchor of its own, and links to nothing else', () => {
  expect(ids.filter((id, at) => ids.indexOf(id) < at || !/^[a-z-]+$/.test(id))).toEqual([]);
  const links = nodes.filter(({ type }) => type === 'link').map(({ url }) => url);
  expect(links).toContain('#/rules?section=dawn');
  expect(links.filter((url) => !ids.map(hrefToRule).includes(url))).toEqual([]);
});

it('uses only the Markdown that the screen can set', () => {
  expect([...new Set(nodes.map(({ type }) => type))].sort().join(' ')).toBe(
    'emphasis inlineCode link list listItem paragraph strong table tableCell tableRow text',
  );
});
