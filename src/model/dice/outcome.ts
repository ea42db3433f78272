import { z } from 'zod';
import type { Section } from '../rulebook/sections';

/** Best first. */
export const OUTCOMES = [
  'passed-by-5',
  'passed',
  'failed',
  'failed-by-5',
  'failed-by-10',
  'critical',
] as const;

export const outcomeSchema = z.enum(OUTCOMES);
export type Outcome = z.infer<typeof outcomeSchema>;

export const OUTCOME_NAMES: Record<Outcome, string> = {
  'passed-by-5': 'Passed by 5',
  passed: 'Passed',
  failed: 'Failed',
  'failed-by-5': 'Failed by 5',
  'failed-by-10': 'Failed by 10',
  critical: 'Critical failure',
};

/** The margin that stands for an outcome when the DM rules it. */
export const RULED_MARGINS: Record<Outcome, number> = {
  'passed-by-5': 5,
  passed: 0,
  failed: -1,
  'failed-by-5': -5,
  'failed-by-10': -10,
  critical: -10,
};

/** A role for which the DM may set a DC. Its `id` is stored, and so outlives a change of `name`. */
export interface DcRole {
  id: string;
  name: string;
}

/** A kind of roll, and what each of its outcomes brings. */
export interface Check {
  id: string;
  title: string;
  /** The role that makes it, as the rules name it. */
  role?: string;
  /** The rule, in a sentence or two for the DM. */
  rule: string;
  section: Section;
  outcomes: Partial<Record<Outcome, string>>;
  /** The outcomes whose words already tell of the encounter that follows. */
  tellsEncounter?: readonly Outcome[];
}

export function passed(outcome: Outcome | null | undefined): boolean {
  return outcome === 'passed' || outcome === 'passed-by-5';
}

/** The outcome of a margin, among those that this check tells apart. */
export function outcomeOf({ outcomes }: Check, margin: number): Outcome {
  if (margin >= 5 && outcomes['passed-by-5']) return 'passed-by-5';
  if (margin >= 0) return 'passed';
  if (margin <= -10 && outcomes['failed-by-10']) return 'failed-by-10';
  if (margin <= -5 && outcomes['failed-by-5']) return 'failed-by-5';
  return 'failed';
}
