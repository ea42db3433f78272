import { refuse } from '../../base/refusal';
import type { Party } from '../../model/party/character';
import { noChoices, type ColumnChoices } from '../sheet/column-map';
import { likeliestSheet, settleSheet } from '../sheet/columns';
import { readGrids } from '../sheet/read';
import { looksLikeJson, readJson } from '../source/json';
import type { Source } from '../source/text';
import { readActor } from './actor';
import { isBeyondCharacter, readBeyondCharacter } from './beyond';
import { PARTY_FIELDS, findParty, partyFromCells } from './cells';
import { namesakeIn, refuseLargeParty, type PartyPreview } from './character';

export type { ImportedCharacter, PartyPreview } from './character';

/**
 * Reads a Foundry or D&D Beyond character, a list of them, or a sheet with a character on each row. Whoever is
 * already in `known` keeps what the sheet does not say.
 */
export async function readParty(
  source: Source,
  known: Party = [],
  choices = noChoices(),
): Promise<PartyPreview> {
  const preview = looksLikeJson(source)
    ? readActors(readJson(source), known)
    : await readSheet(source, known, choices);
  const twin = namesakeIn(preview.party);
  return twin ? refuse(`Two characters are called “${twin.name}”.`) : preview;
}

function readActors(json: unknown, known: Party): PartyPreview {
  const actors: unknown[] = Array.isArray(json) && json.length > 0 ? json : [json];
  refuseLargeParty(actors);
  const previews = actors.map((each) =>
    isBeyondCharacter(each) ? readBeyondCharacter(each, known) : readActor(each, known),
  );
  const offers = previews.flatMap((preview) => preview.offers ?? []);
  return {
    party: previews.flatMap(({ party }) => party),
    warnings: previews.flatMap(({ warnings }) => warnings),
    ...(offers.length > 0 && { offers }),
  };
}

async function readSheet(
  source: Source,
  known: Party,
  choices: ColumnChoices,
): Promise<PartyPreview> {
  const grids = await readGrids(source);
  const headed = findParty(grids);
  const found: typeof headed = headed ?? likeliestSheet(grids);
  const sheet = found && settleSheet(found, PARTY_FIELDS, choices, !headed);
  if (!sheet || (!headed && sheet.columns.name === undefined))
    refuse('No row has the headings of a party: Name, and others such as Level or Survival.');
  return partyFromCells(sheet, known);
}
