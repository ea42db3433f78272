import type { Component } from 'svelte';
import type { Journey } from '../../src/campaign/state';
import type { Choice } from '../../src/campaign/vocabulary';
import EncounterView from '../play/question/EncounterView.svelte';
import GuideView from '../play/question/GuideView.svelte';
import { dailyViews } from './daily/views';
import { longViews } from './long/views';
import type { ChoiceProps, RuleViews } from './rule-views';

const VIEWS: Record<string, unknown> = {
  daily: dailyViews,
  long: longViews,
};

const SHARED: RuleViews['choices'] = { guide: GuideView, encounter: EncounterView };

export function viewsOf({ rules }: Pick<Journey, 'rules'>): RuleViews {
  if (!VIEWS[rules]) throw new Error(`The rules “${rules}” have no views.`);
  return VIEWS[rules] as RuleViews;
}

export function choiceView(
  journey: Journey,
  topic: Choice['topic'],
): Component<ChoiceProps<Choice['topic']>> {
  const view = viewsOf(journey).choices[topic] ?? SHARED[topic];
  if (!view) throw new Error(`The choice “${topic}” has no view.`);
  return view as Component<ChoiceProps<Choice['topic']>>;
}
