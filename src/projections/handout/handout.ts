import { ruleSet } from '../../campaign/registry';
import { oneLine } from '../../engine/diary/pen';
import { digestOf } from '../../engine/house/digest';
import { settingsUnder, type Rulebook } from '../../model/rulebook/rulebook';
import type { Settings } from '../../model/rulebook/settings';
import { markdownOf } from '../journal/markdown/markdown';
import { typesetter } from '../journal/markdown/tree';

/** A rulebook on one page of Markdown, for the players: it holds no DC. */
export function handoutOf(rulebook: Rulebook, campaign: Settings): string {
  const { title, terms } = ruleSet(rulebook.rules);
  const set = typesetter(false);
  const digest = digestOf(terms, rulebook, settingsUnder(campaign, rulebook), false);
  return markdownOf(
    [
      set.heading('title', 1, oneLine(rulebook.name)),
      set.emphasised(`Travel rules: ${title.toLowerCase()}`),
      ...digest.flatMap((each) => [
        set.heading('chapter', 2, oneLine(each.title)),
        set.passage(each.lines),
      ]),
    ],
    'plain',
  );
}
