import { stopped } from '../../base/phrases';
import { SKILLS, type Skill } from '../../model/party/skills';
import { marginWords, type HouseRole } from '../../model/rulebook/house-role';
import { isOff, type Governed, type Rulebook } from '../../model/rulebook/rulebook';
import type { Section } from '../../model/rulebook/sections';
import { SWITCHES } from '../../model/rulebook/setting-words';
import { DEFAULT_SETTINGS, type Settings } from '../../model/rulebook/settings';
import { effectsWords } from './effect-words';
import type { RulePassage, RuleTerms } from './terms';

/** A passage of the rules, or a role of the DM's own, as a rulebook has it. */
export interface Digest {
  title: string;
  lines: string[];
  /** The lines that the plain rules do not have. */
  changed: string[];
  sections: readonly Section[];
}

/** A sentence in pieces: its words at the even places, and the names of its numbers at the odd. */
export function piecesOf(sentence: string): string[] {
  return sentence.split(/\{(\w+)\}/);
}

export function skillsWords(skills: readonly Skill[]): string {
  return skills.map((skill) => SKILLS[skill].name).join(' or ');
}

/** The rules in brief. Without `dcs`, nothing in it gives a DC away. */
export function digestOf(
  terms: RuleTerms,
  rulebook: Rulebook,
  settings: Settings,
  dcs: boolean,
): Digest[] {
  const passages = terms.passages.map((passage) => {
    const lines = linesOf(terms, passage, { rulebook, settings }, dcs);
    const plain = linesOf(terms, passage, { settings: DEFAULT_SETTINGS }, dcs);
    const changed = lines.filter((line) => !plain.includes(line));
    return { title: passage.title, lines, changed, sections: passage.sections ?? [] };
  });
  const roles = (rulebook.roles ?? []).map((role) => {
    const lines = roleLines(terms, role, dcs);
    return { title: role.name, lines, changed: lines, sections: [] };
  });
  return [...passages, ...roles];
}

function linesOf(
  terms: RuleTerms,
  passage: RulePassage,
  under: Governed & { settings: Settings },
  dcs: boolean,
): string[] {
  const { sentences, roles = [], settings = [], part } = passage;
  if (part && isOff(under, part.id)) return [part.without];
  const numbers = terms.numbersOf(under);
  const told = sentences
    .map(piecesOf)
    .filter(
      (pieces) => dcs || !pieces.some((name, at) => at % 2 === 1 && terms.numbers[name]?.secret),
    )
    .map((pieces) => pieces.map((piece, at) => (at % 2 === 1 ? numbers[piece] : piece)).join(''));
  const rolled = roles.flatMap((role) => {
    const dc = dcs ? under.rulebook?.dcs?.[role] : undefined;
    const words = [
      skillsWords(terms.skillsOf(under, role)),
      dc !== undefined && `against DC ${dc}`,
    ].filter(Boolean);
    return words.length > 0 ? `The ${terms.roles[role]?.name} rolls ${words.join(' ')}.` : [];
  });
  const set = settings.map((name) =>
    name === 'edition'
      ? `Exhaustion and Hit Dice follow the ${under.settings.edition} rules.`
      : `${SWITCHES[name][0]}: ${under.settings[name] ? 'yes' : 'no'}.`,
  );
  return [...told, ...rolled, ...set];
}

function roleLines(
  { moments }: RuleTerms,
  { when, skills, dc, outcomes }: HouseRole,
  dcs: boolean,
): string[] {
  const against = dcs && `against ${dc === undefined ? 'the leg’s DC' : `DC ${dc}`}`;
  return [
    stopped(['Rolls', skillsWords(skills), against, moments[when]?.name].filter(Boolean).join(' ')),
    ...outcomes.map((outcome) => `${marginWords(outcome.margin)}: ${effectsWords(outcome)}.`),
  ];
}
