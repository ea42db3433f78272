import type { CoreTravelProgress, CoreTravelState } from '../../../src/rules/core/state/progress';
import type { RuleViews } from '../../parts/rule-views/rule-views';
import MorningView from './MorningView.svelte';
import { corePlan } from './plan';
import RestView from './RestView.svelte';

function momentOf({ journey }: CoreTravelState): string | undefined {
  return journey.step === 'forcedMarch' ? `Extra hour ${journey.progress.today.hours}` : undefined;
}

export const views: RuleViews<CoreTravelProgress> = {
  choices: { morning: MorningView, 'long-rest': RestView },
  plan: corePlan,
  momentOf,
};
