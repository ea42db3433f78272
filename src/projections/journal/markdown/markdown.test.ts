import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { four, MOOR, setOut } from '../../../campaign/testing/table';
import { journalOf, randomCampaign, textOf } from '../testing/journals';
import { STYLES } from './markdown';

const AWKWARD = [
  ...[
    '*Bob*',
    'a|b',
    '<script>',
    '# one',
    '@everyone',
    '=1+1',
    '[a](b)',
    '![a](b)',
    '[[a]]',
    '`a`',
    '```',
  ],
  ...[
    '1. a',
    '- a',
    '> a',
    '---',
    '~~a~~',
    '||a||',
    'a__b__c',
    '&amp;',
    'a\\',
    '[^1]',
    '[!tip] a',
    '<@12>',
    'a #',
  ],
  ...['#tag', '$a$', '==a==', '%%a%%', ':smile:', 'ᚠᚢ 山田 👩‍🦰'],
];

/** A day in which the journey, the place, a character and a note are all this text. */
function dayOf(text) {
  const party = four({ Ash: { name: text } });
  return setOut('daily', { party, legs: [{ ...MOOR, name: text }] })
    .and({ type: 'AbandonJourney' })
    .and({ type: 'StartJourney', name: text, rules: 'daily', legs: [{ ...MOOR, name: text }] })
    .to('2/dawn')
    .and({ type: 'WriteNote', text: `${text}\n${text}\n\n    ${text}`, secret: false, day: 0 });
}

const played = new Map();

/** Played once, for all the styles. */
function calledAfter(text) {
  if (!played.has(text)) played.set(text, dayOf(text));
  return played.get(text);
}

function parsed(markdown) {
  const body = markdown.replace(/^---\n[^]*?\n---\n/, '').replaceAll('\u200B', '');
  return fromMarkdown(body, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

/** The tree's node types. A bare web or mail address may still be shown as a link. */
function shapeOf({ type, children = [] }) {
  return [type, ...children.filter((child) => !['text', 'link'].includes(child.type)).map(shapeOf)];
}

describe.each(STYLES)('in the %s style', (style) => {
  const written = (text) => parsed(textOf(calledAfter(text), { style }));
  const innocent = written('Zed');

  function expectKeptAsText(text) {
    const tree = written(text);
    expect(shapeOf(tree)).toEqual(shapeOf(innocent));
    expect(toString(tree)).toBe(toString(innocent).replaceAll('Zed', () => text));
  }

  it.each(AWKWARD)('%s stays text', expectKeptAsText);

  it('any run of punctuation stays text', () => {
    const texts = fc.string({
      unit: fc.constantFrom(...'*_`[]()<>#|\\~!&=-+:@$^%1a'),
      minLength: 1,
      maxLength: 12,
    });
    fc.assert(fc.property(texts, expectKeptAsText), { seed: 5, numRuns: 40 });
  });
});

describe('for Obsidian', () => {
  const obsidian = (text, links) => textOf(calledAfter(text), { style: 'obsidian', links });

  it('begins with properties that read back as they were typed', () => {
    const name = '---: "a" #b';
    const [{ markdown }] = journalOf(calledAfter('Zed'), { style: 'obsidian' }, name).parts;
    expect(parse(markdown.split(/^---$/m)[1])).toEqual({
      title: name,
      campaign: name,
      dates: '1 June 2024',
      audience: 'players',
      tags: ['waylog'],
    });
  });

  it('makes notes callouts, and escapes its own marks', () => {
    expect(obsidian('#a $b ==c %%d')).toContain('> [!note]\n> \\#a \\$b \\==c \\%%d');
  });

  it('links names on request, but for those that would break a link', () => {
    expect(obsidian('Zed', false)).not.toContain('[[');
    expect(obsidian('Zed', true)).toContain('[[Zed]], [[Bree]]');
    expect(obsidian('a]]|b', true)).not.toContain('[[a');
  });
});

describe('for Discord', () => {
  const messages = (played, options) =>
    journalOf(played, { style: 'discord', ...options }).parts.map(({ markdown }) => markdown);

  it('defuses mentions and its own marks, and has no tables', () => {
    const [text] = messages(calledAfter('@everyone <@1> ||a|| a__b :ox:'));
    expect(text).not.toMatch(/@[^\u200B]|[^\\][|<_]|[^\\]:ox:/);
  });

  it('numbers its parts, and splits them between days', () => {
    const parts = messages(
      setOut('daily', {
        legs: [{ ...MOOR, miles: 900 }],
        rations: 400,
        settings: { dailySave: false },
      }).to('40/dawn', { dawn: { badWeather: true } }),
    );
    expect(parts.length).toBeGreaterThan(1);
    parts.forEach((part, index) =>
      expect(part.startsWith(`*Part ${index + 1} of ${parts.length}*\n\n#`)).toBe(true),
    );
  });

  it('keeps a day’s notes in the same part as its heading', () => {
    const trip = setOut('daily', { legs: [{ ...MOOR, miles: 900 }], rations: 400 });
    for (const day of [1, 2, 3]) {
      trip.to(`${day}/dusk`);
      for (const text of ['Rain. '.repeat(20), 'More rain. '.repeat(90)]) {
        trip.and({ type: 'WriteNote', text, secret: false });
      }
    }
    const days = messages(trip).map((part) => part.match(/^### Day \d|^> \w+/gm));
    expect(days).toEqual([1, 2, 3].map((day) => [`### Day ${day}`, '> Rain', '> More']));
  });

  it.each([
    ['sentences', 'It rained on. '.repeat(1400)],
    ['lines', 'x\n'.repeat(3000)],
    ['paragraphs', 'x y\n\n'.repeat(2000)],
    ['marks', '*@'.repeat(9000)],
    ['emoji', `x${'🐺'.repeat(9000)}`],
  ])('cuts a very long note of %s, and loses none of it', (_, text) => {
    const parts = messages(setOut('daily').and({ type: 'WriteNote', text, secret: true }), {
      audience: 'dm',
    });
    for (const part of parts) {
      expect(part.length).toBeLessThan(2000);
      expect(part).not.toMatch(/\p{Surrogate}|^>$/mu);
    }
    const quoted = parts.flatMap((part) =>
      parsed(part).children.filter(({ type }) => type === 'blockquote'),
    );
    expect(toString(quoted).replace(/\s/g, '')).toBe(`Private note${text}`.replace(/\s/g, ''));
  });

  it('keeps random play with its dice under the limit', () => {
    const parts = messages(randomCampaign(8, 400, { rules: 'daily' }), {
      audience: 'dm',
      dice: true,
    });
    expect(parts.length).toBeGreaterThan(3);
    for (const part of parts) expect(part.length).toBeLessThan(2000);
  });
});
