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

type Margins = Pick<Check, 'wide'>;

/** The margin that stands for an outcome when the DM rules it. */
export function ruledMargin({ wide }: Margins, outcome: Outcome): number {
  const [five, ten] = [wide ?? 5, wide ?? 10];
  return {
    'passed-by-5': five,
    passed: 0,
    failed: -1,
    'failed-by-5': -five,
    'failed-by-10': -ten,
    critical: -ten,
  }[outcome];
}

/** An outcome's name, with the margin that this check has. */
export function outcomeName({ wide }: Margins, outcome: Outcome): string {
  return wide === undefined
    ? OUTCOME_NAMES[outcome]
    : OUTCOME_NAMES[outcome].replace(/\d+/, String(wide));
}

/** A role for which the DM may set a DC. Its `id` is stored, and so outlives a change of `name`. */
export interface DcRole {
  id: string;
  name: string;
  /** What a rulebook calls it. */
  key: string;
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
  /** The margin of its outcomes "by 5" or "by 10". Their stored names stay as they are. */
  wide?: number;
  /** What a role of the DM's own brings, in place of `outcomes`. The first that is reached applies. */
  bands?: { margin?: number; words: string }[];
  /** A rulebook has changed it, so each roll keeps its words. */
  reworded?: true;
}

export function passed(outcome: Outcome | null | undefined): boolean {
  return outcome === 'passed' || outcome === 'passed-by-5';
}

/** The outcome of a margin, among those that this check tells apart. */
export function outcomeOf({ outcomes, wide }: Check, margin: number): Outcome {
  if (margin >= (wide ?? 5) && outcomes['passed-by-5']) return 'passed-by-5';
  if (margin >= 0) return 'passed';
  if (margin <= -(wide ?? 10) && outcomes['failed-by-10']) return 'failed-by-10';
  if (margin <= -(wide ?? 5) && outcomes['failed-by-5']) return 'failed-by-5';
  return 'failed';
}
