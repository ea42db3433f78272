import { listed, signed } from '../../base/phrases';
import { changeOf } from '../../model/dice/change';
import { SKILL_MODIFIER } from '../../model/dice/modifier';
import { OUTCOME_NAMES, outcomeName } from '../../model/dice/outcome';
import { bonusParts, bonusTotal, type OpenRoll, type Roll } from '../../model/dice/roll';
import type { Names } from '../../model/party/character';
import { SKILLS } from '../../model/party/sheet';
import { CHECKS } from '../registry';

/** A roll's sentence in pieces, so that a view can draw the dice in the middle of it. */
export interface RollWords {
  /** "Bree, Stealth, disadvantage (exhaustion 1)" */
  lead: string;
  dice: { face: number; kept: boolean }[];
  /** "+ 3 = 9 against DC 15" */
  sum: string;
  /** "6 + 3 = 9 against DC 15": the sum with the faces that count, for beside small dice. */
  figures: string;
  /** "Failed by 6" */
  verdict: string | null;
  /** "an encounter, and the party may be surprised" */
  effect: string | null;
}

/** "advantage (mapped), disadvantage (exhaustion 1)", or nothing. */
export function edgeWords({
  advantage,
  disadvantage,
}: Pick<OpenRoll, 'advantage' | 'disadvantage'>): string[] {
  return [
    ...(advantage.length > 0 ? [`advantage (${advantage.join(', ')})`] : []),
    ...(disadvantage.length > 0 ? [`disadvantage (${disadvantage.join(', ')})`] : []),
  ];
}

type Titled = Pick<Roll, 'check' | 'wording'>;

export function rollTitle({ check, wording }: Titled): string {
  return wording?.title ?? CHECKS.get(check)?.title ?? 'A roll';
}

/** The heading of rolls that are made at the same moment. */
export function gridTitle([first, ...others]: readonly Titled[]): string {
  const alike = first && others.every(({ check }) => check === first.check);
  return alike ? rollTitle(first) : 'A round of checks';
}

export function rollWords(roll: Roll, name: Names): RollWords {
  const what = roll.skill ? SKILLS[roll.skill].name : rollTitle(roll);
  const lead = roll.who ? [name(roll.who), roll.skill ? what : lowered(what)] : [what];
  const foretold = changeOf(roll.changes, 'foretold');
  const keptAt = roll.faces.indexOf(roll.kept);
  const sum = `${arithmetic(roll)}${roll.dc ? ` against DC ${roll.dc.value}` : ''}`.trim();
  const counting = roll.called ? [] : roll.keep === 'sum' ? roll.faces : [roll.kept];
  return {
    lead: [...lead, ...edgeWords(roll), ...(foretold ? [`foretold (${foretold.name})`] : [])].join(
      ', ',
    ),
    dice: foretold
      ? [{ face: foretold.face, kept: true }]
      : roll.faces.map((face, index) => ({ face, kept: roll.keep === 'sum' || index === keptAt })),
    sum,
    figures: `${listed(counting.map(String))} ${sum}`.trim(),
    verdict: verdict(roll),
    effect: roll.wording
      ? (roll.wording.effect ?? null)
      : ((roll.outcome && CHECKS.get(roll.check)?.outcomes[roll.outcome]) ?? null),
  };
}

export function rollSentence(roll: Roll, name: Names): string {
  const { lead, dice, sum, verdict: said, effect } = rollWords(roll, name);
  const faces = listed(dice.map(({ face }) => String(face)));
  const keeping = dice.some(({ kept }) => !kept) ? `, keeping ${roll.kept}` : '';
  const thrown = `${lead}: ${[faces + keeping, sum].filter(Boolean).join(' ')}.`;
  return said ? `${thrown} ${said}${effect ? `: ${effect}` : ''}.` : thrown;
}

function lowered(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

function arithmetic(roll: Roll): string {
  if (roll.called) return `a called total of ${roll.total}`;
  const bonus = bonusTotal(roll);
  if (roll.keep === 'sum') {
    const each = bonus === 0 ? '' : `${signed(bonus)}${roll.faces.length > 1 ? ' each' : ''} `;
    return each || roll.faces.length > 1 ? `${each}= ${roll.total}` : '';
  }
  const parts = bonusParts(roll).map(({ id, name, amount, sides }) => {
    // The lead has named the skill.
    const label = id === SKILL_MODIFIER ? '' : ` (${name}${sides ? `, d${sides}` : ''})`;
    return `${amount < 0 ? '−' : '+'} ${Math.abs(amount)}${label}`;
  });
  return parts.length > 0 ? `${parts.join(' ')} = ${roll.total}` : '';
}

function verdict({ outcome, margin, changes, wording }: Roll): string | null {
  if (outcome === null || margin === null) return null;
  const ruled = changeOf(changes, 'outcome');
  if (ruled)
    return `${outcomeName(wording ?? {}, outcome)}, by the DM’s ruling${ruled.reason ? ` (${ruled.reason})` : ''}`;
  if (outcome === 'critical') return OUTCOME_NAMES.critical;
  if (margin === 0) return 'Passed exactly';
  return margin > 0 ? `Passed by ${margin}` : `Failed by ${-margin}`;
}
