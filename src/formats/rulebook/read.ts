import { LIMITS } from '../../base/limits';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { requireSound } from '../../campaign/rulebooks';
import { RULEBOOK_MARK, rulebookFrom } from '../../model/rulebook/file';
import type { Rulebook } from '../../model/rulebook/rulebook';
import { readJson } from '../source/json';
import { startOf, type Source } from '../source/text';

export function isRulebookFile(json: unknown): boolean {
  return (json as { waylog?: unknown } | null)?.waylog === RULEBOOK_MARK;
}

/** Whether it opens as a rulebook does, however badly it was typed. */
export function looksLikeRulebook(source: Source): boolean {
  return /\{\W{0,20}waylog\W{1,8}house\W?rules/i.test(startOf(source));
}

export function readRulebook(source: Source): Rulebook {
  if (source.length > LIMITS.rulebookFileBytes)
    refuse(`A rulebook’s file can be at most ${LIMITS.rulebookFileBytes / 1024} KB.`);
  const json = readJson(source);
  if (!isRulebookFile(json))
    refuse(`This is not a rulebook, which is one object that says "waylog": "${RULEBOOK_MARK}".`);
  const read = attempt(() => {
    const rulebook = rulebookFrom(json);
    requireSound(rulebook);
    return rulebook;
  });
  if (!(read instanceof Refusal)) return read;
  const place = read.field.slice(0, LIMITS.nameLength);
  return refuse(place ? `${place}: ${read.message}` : read.message);
}
