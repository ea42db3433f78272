// The markup that virtual tabletops put in a row. Its words and figures stay.
import { diceFault } from '../../model/dice/expression';
import { findDice } from '../../model/dice/prose';

const TAG = /\{@(\w+) ?([^{}]*)\}/g;
const MOST_NESTED = 5;

/** A 5etools tag, `{@creature name|source|shown}`, reads as its last part if it has three, or else its first. */
export function withoutTags(text: string): string {
  let plain = text;
  for (let depth = 0; depth < MOST_NESTED; depth++) {
    plain = plain.replace(TAG, (_, tag: string, inner: string) => {
      const [first = '', ...others] = inner.split('|');
      if (/^(dice|damage|filter|link|book|adventure|chance)$/.test(tag))
        return tag === 'chance' ? `${first}%` : first;
      const shown = (others.length > 1 && others.at(-1)) || first;
      if (tag === 'table') return `[[${first}|${shown}]]`;
      return tag === 'dc' ? `DC ${first}` : shown;
    });
  }
  return plain;
}

const DOCUMENT_LINK = /[@&](\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
const INLINE = /\[\[(?:\/([a-z]+) ?)?((?:[^[\]]|\[[a-z ]*\])*)\]\](?:\{([^{}]*)\})?/gi;

export function withoutFoundryMarkup(text: string, onTable: (name: string) => void): string {
  return text
    .replace(DOCUMENT_LINK, (_, kind: string, target: string, label?: string) => {
      const shown = label ?? (kind === 'Reference' ? referred(target) : target);
      if (/\bRollTable\b/.test(`${kind}.${target}`)) onTable(shown);
      return shown;
    })
    .replace(INLINE, (whole, command: string | undefined, inner: string, label?: string) => {
      const formula = inner.replace(/#.*|\[[a-z ]*\]/gi, '').trim();
      if (!command && diceFault(formula) !== null) return whole;
      if (command && !/^(r|roll|[a-z]+r|[a-z]+roll)$/i.test(command))
        return label ?? enricherWords(command, formula);
      return label && findDice(label).length > 0 ? label : formula;
    });
}

/** `prone`, from `prone` or `condition=prone apply=false`. */
function referred(target: string): string {
  return target.replace(/\bapply=\w+|\w+=|"/g, '').trim();
}

/** `[[/save ability=con dc=15]]` is a “DC 15 con save”, and `[[/damage 2d6 type=cold]]` “2d6 cold damage”. */
function enricherWords(command: string, options: string): string {
  const words = options.replace(/\b(?:format|average|activity|passive)(?:=\S+)?|"/g, '');
  const isTest = /^(save|check|skill|tool|concentration)$/.test(command);
  const [written = '', dc] =
    (isTest && /\bdc=(\d+)|(?<![\w=])(?=\d+\b)(\d+)/.exec(words)?.filter(Boolean)) || [];
  const rest = words.replace(written, '').replace(/\w+=/g, '');
  const noun =
    { save: 'save', damage: 'damage', heal: 'healing', healing: 'healing' }[command] ??
    (isTest ? 'check' : '');
  return [dc && `DC ${dc}`, rest.trim(), rest.includes(noun) ? '' : noun].filter(Boolean).join(' ');
}
