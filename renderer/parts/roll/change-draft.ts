import type { Change } from '../../../src/model/dice/change';
import type { Outcome } from '../../../src/model/dice/outcome';
import type { Skill } from '../../../src/model/party/sheet';

export const KINDS = {
  die: 'Extra die',
  bonus: 'Bonus or penalty',
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  foretold: 'Foretold die',
  skill: 'Another skill',
  dc: 'Another DC',
  outcome: 'Overrule the outcome',
  hidden: 'Hide from the players',
} as const satisfies Partial<Record<Change['kind'], string>>;

/** The fields of a change that is being entered. Each kind reads those that it needs. */
export interface ChangeDraft {
  kind: keyof typeof KINDS;
  name: string;
  /** The amount, face or DC. */
  number?: number;
  sides: number;
  subtract: boolean;
  skill: Skill;
  outcome: Outcome;
}

export function changeFrom(draft: ChangeDraft): Change {
  const { kind, sides, subtract, skill, outcome, number = NaN } = draft;
  const reason = draft.name.trim() || undefined;
  const name = reason ?? 'the DM’s call';
  switch (kind) {
    case 'die':
      return { kind, name, sides, subtract, face: draft.number };
    case 'bonus':
      return { kind, name, amount: number };
    case 'advantage':
    case 'disadvantage':
      return { kind, name };
    case 'foretold':
      return { kind, name, face: number };
    case 'skill':
      return { kind, skill };
    case 'dc':
      return { kind, dc: number, reason };
    case 'outcome':
      return { kind, outcome, reason };
    case 'hidden':
      return { kind };
  }
}
