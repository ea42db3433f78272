<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import type { ImportedCharacter, PartyPreview } from '../../../src/formats/party/read';
  import { characterNamed } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import SourcePicker from '../../parts/imports/SourcePicker.svelte';
  import { Button, Dialog, discardDraft, Form, keepDraft, Notice, toast } from '../../ui';
  import Bonuses from './Bonuses.svelte';
  import { traitsTaken, type Taken } from './traits/offers';
  import Offers from './traits/Offers.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('import-party', () => ({ pasted: '', taken: {} as Taken }));
  let preview = $state.raw<PartyPreview>();

  /** A name already in the party is that character again: only the sheet is taken from the file. */
  function importCommand(imported: ImportedCharacter, { offers = [] }: PartyPreview): CommandInput {
    const { hp, hitDice, exhaustion, ...read } = imported;
    const known = characterNamed(campaign.state.party, read.name);
    const traits = [
      ...(known?.traits ?? []),
      ...traitsTaken(read, offers, $state.snapshot(draft.taken)),
    ];
    const sheet = { ...read, ...(traits.length > 0 && { traits }) };
    if (!known) return { type: 'AddCharacter', sheet, hp, hitDice, exhaustion };
    const { dice, holdsRoles, wage } = known;
    const kept = { dice, holdsRoles, wage, hireling: known.hireling || sheet.hireling };
    return { type: 'ReviseCharacter', who: known.id, sheet: { ...sheet, ...kept } };
  }

  async function accept(shown: PartyPreview): Promise<void> {
    const { party } = shown;
    await campaign.give(...party.map((each) => importCommand(each, shown)));
    toast(`Imported ${counted(party.length, 'character')}.`);
    onclose();
  }

  function cancel(): void {
    discardDraft(draft);
    onclose();
  }
</script>

<Dialog title="Import characters" size="wide" {onclose}>
  <p class="muted">
    Foundry VTT or D&D Beyond character files, or a sheet or a note with a character on each row,
    under headings such as Name, Level, Max HP, Survival and Features.
  </p>
  <SourcePicker
    multiple
    accept=".json,.csv,.tsv,.txt,.md,.xlsx"
    job={{ kind: 'party', known: campaign.state.party }}
    bind:pasted={draft.pasted}
    bind:preview
  />
  {#if preview}
    {const shown = $derived(preview)}
    <Form {draft} onsubmit={() => accept(shown)}>
      <table>
        <thead>
          <tr><th>Name</th><th>Level</th><th>Max HP</th><th>Bonuses</th><th>Importing</th></tr>
        </thead>
        <tbody>
          {#each shown.party as sheet (sheet.name)}
            {const known = $derived(characterNamed(campaign.state.party, sheet.name))}
            <tr>
              <th scope="row" dir="auto">{sheet.name}</th>
              {#each ['level', 'maxHp'] as const as field (field)}
                <td class="figure">
                  {#if known && known[field] !== sheet[field]}{known[field]} →{/if}
                  {sheet[field]}
                </td>
              {/each}
              <td><Bonuses {sheet} /></td>
              <td>
                {#if known}
                  Updates the sheet; keeps wounds, exhaustion and history
                {:else}
                  Joins the party{sheet.exhaustion > 0 ? `, at exhaustion ${sheet.exhaustion}` : ''}
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if shown.offers?.length}<Offers offers={shown.offers} taken={draft.taken} />{/if}
      {#each shown.warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}
      <div class="row">
        <Button type="submit" variant="primary">
          Import {counted(shown.party.length, 'character')}
        </Button>
        <Button variant="quiet" onclick={cancel}>Cancel</Button>
      </div>
    </Form>
  {/if}
</Dialog>

<style>
  .figure,
  thead th {
    white-space: nowrap;
  }

  tbody th {
    min-width: 7rem;
    overflow-wrap: anywhere;
  }
</style>
