import type { Component } from 'svelte';
import type { Choice } from '../../../src/campaign/vocabulary';
import type { JourneyState } from '../../../src/engine/state/state';
import type { PlanViews } from '../legs/plan-views';
import type { Tool } from './tool';

export interface ChoiceProps<Topic extends Choice['topic'], Progress = unknown> {
  journeyState: JourneyState<Progress>;
  choice: Extract<Choice, { topic: Topic }>;
}

/** What a rule set adds to the screens. Rolls need no view: one grid serves them all. */
export interface RuleViews<Progress = unknown> {
  /** A view for each topic, wrapped in `ChoiceForm`. `guide` and `encounter` are shared. */
  choices: { [Topic in Choice['topic']]?: Component<ChoiceProps<Topic, Progress>> };
  tools?: Tool[];
  plan: PlanViews;
  /** Where in the day the open rolls come, in a word or two. */
  momentOf?(journeyState: JourneyState<Progress>): string | undefined;
}
