import { z } from 'zod';
import { LIMITS } from '../../../src/base/limits';
import { cutTo, midSentence } from '../../../src/base/phrases';
import { refuse } from '../../../src/base/refusal';
import { RULE_SETS } from '../../../src/campaign/registry';
import { rescale } from '../../../src/model/map/drawing';
import type { Leg } from '../../../src/model/route/leg';
import { currentCampaign } from '../../campaign/current.svelte';
import { keepDraft } from '../../ui';
import { blankLeg, draftLegSchema, isBlank } from './draft-leg';

const typedSchema = z.object({ name: z.string(), legs: z.array(draftLegSchema) });
const draftSchema = typedSchema.extend({
  rules: z.enum(Object.keys(RULE_SETS)),
  /** What the latest removal or replacement threw away. */
  discarded: typedSchema.optional(),
});

/** A journey that is being planned. Nothing in it is logged until it is saved or begun. */
export type Draft = z.infer<typeof draftSchema>;

function fits({ name, rules, legs }: Draft): boolean {
  const named = [name, ...legs.map((leg) => leg.name)].every((each) => typeof each === 'string');
  return named && rules in RULE_SETS && legs.length > 0;
}

/** The open campaign's plan, which may be changed in place. Call it once, as a screen starts. */
export function planDraft(): Draft {
  const campaign = currentCampaign();
  const draft = keepDraft(
    'plan',
    (): Draft & { scales: Record<string, number> } => ({
      name: '',
      rules: 'daily',
      legs: [blankLeg()],
      scales: {},
    }),
    { fits },
  );
  Object.assign(draft, takeOldPlan(campaign.summary.id));

  // The plan notes the scales that it was measured at, so it follows one that is undone anywhere.
  $effect.pre(() => {
    for (const { hash, milesPerPixel } of campaign.state.maps) {
      const was = draft.scales[hash];
      if (!milesPerPixel || was === milesPerPixel) continue;
      if (was) rescale({ hash, milesPerPixel: was }, { hash, milesPerPixel }, draft.legs);
      draft.scales[hash] = milesPerPixel;
    }
  });
  return draft;
}

/** Release 1 kept the plan in localStorage. */
function takeOldPlan(campaign: string): Draft | undefined {
  const key = `plan/${campaign}`;
  const text = localStorage.getItem(key);
  localStorage.removeItem(key);
  try {
    return draftSchema.parse(JSON.parse(text ?? 'null'));
  } catch {
    return undefined;
  }
}

/** New legs for the journey under way, if there is one. Call it once, as a screen starts. */
export function changeDraft(): Draft {
  const campaign = currentCampaign();
  const journey = $derived(campaign.state.journey);
  return keepDraft(
    'change-route',
    (): Draft => ({
      name: journey?.name ?? '',
      rules: journey?.rules ?? 'daily',
      legs: journey?.legs ?? [],
    }),
    { about: () => [journey?.number, journey?.legs.map(({ name, miles }) => [name, miles])], fits },
  );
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

/** Makes a place the route's first stop, where it sets out. */
export function startAt(draft: Draft, page: number): void {
  const [first] = draft.legs;
  if (first)
    first.stops = [{ page, mile: 0 }, ...(first.stops?.filter(({ mile }) => mile !== 0) ?? [])];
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
  return name.trim() || (end ? cutTo(`To ${midSentence(end)}`, LIMITS.nameLength) : '');
}
