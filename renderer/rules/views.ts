import type { Component } from 'svelte';
import type { Choice } from '../../src/campaign/vocabulary';
import type { Journey } from '../../src/engine/state/state';
import EncounterView from '../parts/choices/EncounterView.svelte';
import GuideView from '../parts/choices/GuideView.svelte';
import type { ChoiceProps, RuleViews } from '../parts/rule-views/rule-views';

/** A rule set's views are found by its id, so registering it in `src/` is enough. */
const VIEWS = import.meta.glob<RuleViews>('./*/views.ts', { eager: true, import: 'views' });

const SHARED: RuleViews['choices'] = { guide: GuideView, encounter: EncounterView };

export function viewsOf({ rules }: Pick<Journey, 'rules'>): RuleViews {
  const views = VIEWS[`./${rules}/views.ts`];
  if (!views) throw new Error(`The rules “${rules}” have no views.`);
  return views;
}

export function choiceView(
  journey: Journey,
  topic: Choice['topic'],
): Component<ChoiceProps<Choice['topic']>> {
  const view = viewsOf(journey).choices[topic] ?? SHARED[topic];
  if (!view) throw new Error(`The choice “${topic}” has no view.`);
  return view as Component<ChoiceProps<Choice['topic']>>;
}
