import { findNamed } from '../../base/fields';
import type { Sheet } from '../../model/party/sheet';
import { TRAIT_PRESETS } from '../../model/party/trait-presets';
import { countriesIn, type Country } from '../../model/route/country';

/** A preset that a file gives reason to offer. It is the DM who takes it. */
export interface TraitOffer {
  character: string;
  preset: string;
  /** For one that works only in some: those that the file names beside it. */
  countries?: Country[];
}

/** `features` are the names of a character's features and spells, singly or as running text. */
export function offersFor(
  character: string,
  features: readonly string[],
  known?: Sheet,
): TraitOffer[] {
  return TRAIT_PRESETS.flatMap(({ name: preset, spelling, local }) => {
    const named = features.filter((text) => spelling.test(text));
    if (named.length === 0 || findNamed(known?.traits ?? [], preset)) return [];
    if (!local) return { character, preset };
    const remarks = named.flatMap((text) => text.split(spelling).slice(1).map(remarkIn));
    return { character, preset, countries: countriesIn(remarks.join(' ')) };
  });
}

/** What is said of a feature straight after its name: "(forest, swamp)", or ": forest and hills". */
function remarkIn(after: string): string {
  return /^\s*[([][^)\]]*|^[^,;\n]*/.exec(after)?.[0] ?? '';
}
