import type { Journey } from '../../src/campaign/state';
import { LIMITS } from '../../src/limits';
import { refuse } from '../../src/refusal';
import type { Leg } from '../../src/route/leg';
import { currentCampaign } from '../campaign/current.svelte';
import { blankLeg, isBlank, type DraftLeg } from './draft-leg';

/** A journey that is being planned. Nothing in it is logged until it is saved or begun. */
export interface Draft {
  name: string;
  rules: string;
  legs: DraftLeg[];
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- each draft is reactive; which exist is not.
const drafts = new Map<string, Draft>();

/** The open campaign's draft. It is reactive, may be changed in place, and outlives the screen. */
export function planDraft(): Draft {
  const { cover } = currentCampaign();
  const kept = drafts.get(cover.id);
  if (kept) return kept;
  const draft = $state({ name: '', rules: 'daily', legs: [blankLeg()] });
  drafts.set(cover.id, draft);
  return draft;
}

/** Puts legs after those already typed. What they leave out is as on the leg before. */
export function addLegs(draft: Draft, legs: readonly Partial<Leg>[]): void {
  const kept = draft.legs.filter((leg) => !isBlank(leg));
  if (kept.length + legs.length > LIMITS.legs) {
    refuse(`A route can have at most ${LIMITS.legs} legs.`);
  }
  draft.legs = [...kept, ...legs.map((leg) => ({ ...blankLeg(kept.at(-1)), ...leg }))];
}

/** Starts afresh, on a route or on nothing. */
export function replaceDraft(draft: Draft, name = '', legs: readonly Leg[] = []): void {
  draft.name = name;
  draft.legs = legs.length > 0 ? legs.map((leg) => ({ ...leg })) : [blankLeg()];
}

/** The name typed, or else one after where the journey ends. */
export function journeyName({ name, legs }: Draft): string {
  const end = legs.findLast((leg) => leg.name.trim() !== '')?.name.trim();
  return name.trim() || (end ? `To ${end}`.slice(0, LIMITS.nameLength) : '');
}

let change: { of: Journey['legs']; draft: Draft } | undefined;

/** The draft of new legs for a journey under way, kept for as long as its own stay the same. */
export function changeDraft({ name, rules, legs }: Journey): Draft {
  if (change?.of === legs) return change.draft;
  const draft = $state({ name, rules, legs: legs.map((leg) => ({ ...leg })) });
  change = { of: legs, draft };
  return draft;
}

export function dropChangeDraft(): void {
  change = undefined;
}
