import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, it } from 'vitest';
import { setOut } from '../../../campaign/testing/table';
import { journalOf, textOf } from '../testing/journals';
import { nodesIn } from './harmless';
import { STYLES } from './markdown';

const EVERY_KIND = `## The ferry

Met [[Jamna]] and [[Ash]]. Paid **25 gp**, _grudgingly_, for *one* ~~mule~~ __pony__. #debts #npc/ferry
A second line, with ==a highlight==, $x^2$, \`a <b> c\`, 3 < 4 and \\*stars\\*.[^1]

* rope
\t+ fifty feet
* [x] paid

3) north
4) east

> She said no.
> > Twice.

> [!tip] Ask again
> Of [[Jamna#Debts]], or [[Jamna|the tinker]].

| Who | Owes |
|:--|--:|
| [[Jamna\\|she]] | 25 gp |

\`\`\`text
<b>[[Jamna]]</b>
\`\`\`

***

[The inn](https://inn.test/a_b "Rooms"), <https://inn.test>, https://inn.test/a_b_c and [the mill][m].

![A sketch](attachments/${'ab'.repeat(32)}.png) ![[old map.png]]

[m]: https://mill.test
[^1]: Or so she says.`;

const noted = (text, markdown = true, name = 'Jamna') =>
  setOut('daily')
    .and({ type: 'AddPages', pages: [{ kind: 'person', name }] })
    .and({ type: 'WriteNote', text, markdown, secret: false });

const quoted = (journal) =>
  journal
    .match(/^>.*$/gm)
    .map((line) => line.replace(/^> ?/, ''))
    .join('\n')
    .replace(/^\[!note]\n/, '');

const exported = (text, style = 'obsidian', markdown = true) =>
  quoted(textOf(noted(text, markdown), { style, audience: 'dm' }));

describe('a note in Markdown', () => {
  it('comes back from the Obsidian export as it was typed', () => {
    expect(exported(EVERY_KIND)).toBe(EVERY_KIND);
  });

  it('has its mentions as names in the plain style, where a name stays text', () => {
    expect(quoted(textOf(noted('Met [[*Bob*]]. Paid **25 gp**', true, '*Bob*')))).toBe(
      'Met \\*Bob\\*. Paid **25 gp**',
    );
  });

  it.each([
    ['<img src=x> <!-- **a** -->', '&lt;img src=x> &lt;!-- **a** -->'],
    ['https://inn.test<b>', 'https://inn.test&lt;b>'],
    ['![A map](https://inn.test/a.png)', '[A map](https://inn.test/a.png)'],
    ['!![A map](https://inn.test/a.png)', '[A map](https://inn.test/a.png)'],
    ['![A map][m]\n\n[m]: https://inn.test', '[A map][m]\n\n[m]: https://inn.test'],
    ['[Run](file:///a.exe)', '\\[Run](file:///a.exe)'],
    ['```\nopen', '```\nopen\n```'],
  ])('makes %j harmless', (text, safe) => expect(exported(text)).toBe(safe));

  it.each(STYLES)('never holds HTML, a remote image or a program’s link: %s', (style) => {
    const bits = [...'![]()<>`\\|*\n\t ', '<b>', 'https://a.test', 'file:x', '[[Jamna]]', '[a]: '];
    const texts = fc.string({ unit: fc.constantFrom(...bits, '![a](', '[a]'), maxLength: 14 });
    const check = (text) => {
      const journal = textOf(noted(`a\n\n${text}`), { style });
      const tree = fromMarkdown(journal, {
        extensions: [gfm()],
        mdastExtensions: [gfmFromMarkdown()],
      });
      for (const { type, url = '' } of nodesIn(tree)) {
        expect(type).not.toMatch(/html|imageReference/);
        expect(url).not.toMatch(type === 'image' ? /:/ : /^file:/);
      }
    };
    fc.assert(fc.property(texts, check), { seed: 3, numRuns: 100 });
  });

  it('is plain text if it is nested past all reason', () => {
    expect(exported(`${'> '.repeat(200)}a`)).toBe(`\\${'> '.repeat(200)}a`);
  });
});

describe('on Discord', () => {
  it('a note keeps its emphasis, pings nobody and has no table', () => {
    expect(exported('**@everyone** `a_b`\n\n|a|b|\n|-|-|\n|1|2|', 'discord')).toBe(
      '**@\u200Beveryone** `a_b`\n- a · b\n- 1 · 2',
    );
  });

  it.each([
    ['code', `\`\`\`\n${'a line\n'.repeat(900)}\`\`\``],
    ['a table', `|a|b|\n|-|-|\n${'|one|two|\n'.repeat(400)}`],
    ['a link', `[a](https://a.test/${'b'.repeat(5000)})`],
    ['everything', `${EVERY_KIND}\n\n`.repeat(8)],
  ])('a long note of %s is cut to fit', (_, text) => {
    const { parts } = journalOf(noted(text), { style: 'discord' });
    expect(parts.length).toBeGreaterThan(1);
    for (const { markdown } of parts) expect(markdown.length).toBeLessThan(2000);
  });

  it('plain text is never small print', () => {
    expect(exported('-# one\n-# two', 'discord', false)).toBe('\\-# one\n\\-# two');
  });
});

it.each(STYLES)('leaves a bare address in plain text alone: %s', (style) => {
  const text = 'See https://inn.test/a_b_c?d=1&e=2#f, or www.inn.test.';
  expect(exported(`${text} *a*`, style, false)).toBe(`${text} \\*a\\*`);
});
