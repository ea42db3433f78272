import { abilityModifier, proficiencyBonus } from '../../model/party/sheet';
import type { Actor } from './actor-file';

/** A sign begins a term, unless it follows another operator or stands in brackets. */
const BETWEEN_TERMS = /(?<![*/+-])(?:\+|(?=-))(?![^(]*\))/;

/** A bonus that Foundry holds as a formula: numbers and the actor's own figures, added and multiplied. */
export function formulaValue(
  formula: string,
  actor: Actor,
  level: number,
): { value: number; uncounted: string[] } {
  const figure = (factor: string): number => {
    if (factor === '') return NaN;
    const [, ability] = /^@abilities\.(\w{3})\.mod$/.exec(factor) ?? [];
    const [, id] = /^@classes\.(\w+)\.levels$/.exec(factor) ?? [];
    if (ability) return abilityModifier(actor.system?.abilities[ability]?.value ?? NaN);
    if (id) return classLevels(actor, id);
    if (/^@(attributes\.)?prof$/.test(factor)) return proficiencyBonus(level);
    return factor === '@details.level' ? level : Number(factor);
  };
  const signedFigure = (factor: string): number => {
    const [signs = ''] = /^[+-]*/.exec(factor) ?? [];
    return (-1) ** signs.replaceAll('+', '').length * figure(factor.slice(signs.length));
  };
  const terms = formula.replace(/\s/g, '').split(BETWEEN_TERMS).filter(Boolean);
  const values = terms.map((term) =>
    term.split('*').reduce((product, factor) => product * signedFigure(factor), 1),
  );
  return {
    value: values.filter(Number.isInteger).reduce((sum, each) => sum + each, 0),
    uncounted: terms.filter((_, index) => !Number.isInteger(values[index])),
  };
}

function classLevels({ items }: Actor, id: string): number {
  const found = items.find(
    ({ type, name, system }) =>
      type === 'class' && (system?.identifier || name.toLowerCase()) === id,
  );
  return found?.system?.levels ?? NaN;
}
