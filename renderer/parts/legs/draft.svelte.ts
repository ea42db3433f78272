import { z } from 'zod';
import { LIMITS } from '../../../src/base/limits';
import { midSentence } from '../../../src/base/phrases';
import { refuse } from '../../../src/base/refusal';
import { RULE_SETS } from '../../../src/campaign/registry';
import type { Journey } from '../../../src/engine/state/state';
import type { Leg } from '../../../src/model/route/leg';
import { currentCampaign } from '../../campaign/current.svelte';
import { blankLeg, draftLegSchema, isBlank } from './draft-leg';

const typedSchema = z.object({ name: z.string(), legs: z.array(draftLegSchema) });
const draftSchema = typedSchema.extend({
  rules: z.enum(Object.keys(RULE_SETS)),
  /** What the latest removal or replacement threw away. Undo cannot help, as it was never logged. */
  discarded: typedSchema.optional(),
});

/** A journey that is being planned. Nothing in it is logged until it is saved or begun. */
export type Draft = z.infer<typeof draftSchema>;

const drafts: Record<string, Draft> = {};
let change: { of: Journey['legs']; draft: Draft } | undefined;

/** The open campaign's draft. It is reactive, may be changed in place, and outlives the window. */
export function planDraft(): Draft {
  const key = `plan/${currentCampaign().summary.id}`;
  return (drafts[key] ??= keptUnder(key));
}

function keptUnder(key: string): Draft {
  const kept = draftSchema.safeParse(JSON.parse(localStorage.getItem(key) ?? 'null')).data;
  const draft = $state(kept ?? { name: '', rules: 'daily', legs: [blankLeg()] });
  const withoutNaN = (_: string, value: unknown): unknown =>
    Number.isNaN(value) ? undefined : value;
  $effect.root(() => {
    $effect(() => localStorage.setItem(key, JSON.stringify(draft, withoutNaN)));
  });
  return draft;
}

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

/** Puts legs after those already typed. What they leave out is as on the leg before. */
export function addLegs(draft: Draft, legs: readonly Partial<Leg>[]): void {
  const kept = draft.legs.filter((leg) => !isBlank(leg));
  if (kept.length + legs.length > LIMITS.legs) {
    refuse(`A route can have at most ${LIMITS.legs} legs.`);
  }
  draft.legs = [...kept, ...legs.map((leg) => ({ ...blankLeg(kept.at(-1)), ...leg }))];
  draft.discarded = undefined;
}

/** Starts afresh, on a route or on nothing. */
export function replaceDraft(draft: Draft, name = '', legs: Draft['legs'] = []): void {
  if (!draft.legs.every(isBlank)) draft.discarded = { name: draft.name, legs: draft.legs };
  draft.name = name;
  draft.legs = legs.length > 0 ? [...legs] : [blankLeg()];
}

export function removeLeg(draft: Draft, index: number): void {
  replaceDraft(draft, draft.name, draft.legs.toSpliced(index, 1));
}

export function putBack(draft: Draft): void {
  Object.assign(draft, draft.discarded, { discarded: undefined });
}

/** The name typed, or else one after where the journey ends. */
export function journeyName({ name, legs }: Draft): string {
  const end = legs.findLast((leg) => leg.name.trim() !== '')?.name.trim();
  return name.trim() || (end ? `To ${midSentence(end)}`.slice(0, LIMITS.nameLength) : '');
}
