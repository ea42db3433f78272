import { checked } from '../../../../src/base/fields';
import { attempt, Refusal } from '../../../../src/base/refusal';
import type { TraitOffer } from '../../../../src/formats/party/features';
import type { Sheet } from '../../../../src/model/party/sheet';
import { traitsSchema, type Trait } from '../../../../src/model/party/trait';
import { presetTraits, TRAIT_PRESETS } from '../../../../src/model/party/trait-presets';
import type { Country } from '../../../../src/model/route/country';

/** The offers that the DM has ticked, by `offerKey`, each with its countries. */
export type Taken = Record<string, Country[] | undefined>;

export function offerKey({ character, preset }: TraitOffer): string {
  return encodeURIComponent(`${character}/${preset}`).replaceAll('.', '%2E');
}

/** What the ticked offers add to a sheet. A refusal's field is the offer's key. */
export function traitsTaken(sheet: Sheet, offers: readonly TraitOffer[], taken: Taken): Trait[] {
  return offers.flatMap((offer) => {
    const countries = taken[offerKey(offer)];
    const preset = TRAIT_PRESETS.find(({ name }) => name === offer.preset);
    if (offer.character !== sheet.name || !countries || !preset) return [];
    const traits = attempt(() => checked(traitsSchema, presetTraits(preset, sheet, countries)));
    if (traits instanceof Refusal) throw new Refusal(traits.message, offerKey(offer));
    return traits;
  });
}
