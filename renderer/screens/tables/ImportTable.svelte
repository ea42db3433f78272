<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { counted } from '../../../src/base/phrases';
  import { refuse } from '../../../src/base/refusal';
  import type { TablesPreview } from '../../../src/formats/table/read';
  import { currentCampaign } from '../../campaign/current.svelte';
  import SourcePicker from '../../parts/imports/SourcePicker.svelte';
  import { Checkbox, FormDialog, keepDraft, TextField } from '../../ui';
  import FoundTables from './FoundTables.svelte';
  import TableRows from './TableRows.svelte';
  import TableWarnings from './TableWarnings.svelte';

  const EXAMPLE = '1-3 2d4 wolves\n4 A pedlar with a lame mule\n5-6 [[Another table]]';

  let { onsaved, onclose }: { onsaved: (name: string) => void; onclose: () => void } = $props();

  const campaign = currentCampaign();
  // Names and ticks go by the name that a table was found under.
  const draft = keepDraft('import-table', () => ({
    pasted: '',
    names: [] as [found: string, typed: string][],
    flipped: [] as string[],
    replace: false,
  }));
  let preview = $state.raw<TablesPreview>();
  let lookedAt = $state(0);

  const found = $derived(
    (preview?.tables ?? []).map(({ table, notes, isList }, _, all) => {
      const name = new Map(draft.names).get(table.name) ?? table.name;
      // Among several, a bare list is as likely to be a list of something else.
      const ticked = all.length === 1 || draft.flipped.includes(table.name) === isList;
      return { key: table.name, table: { ...table, name }, notes, ticked };
    }),
  );
  const shown = $derived(found[lookedAt] ?? found[0]);
  const wanted = $derived(found.filter(({ ticked }) => ticked).map(({ table }) => table));
  const namesakes = $derived(wanted.filter(({ name }) => findNamed(campaign.state.tables, name)));

  function flip(key: string): void {
    const { flipped } = draft;
    draft.flipped = flipped.includes(key)
      ? flipped.filter((each) => each !== key)
      : [...flipped, key];
  }

  async function save(): Promise<void> {
    if (!preview) refuse('Choose a file or paste a table that can be read.');
    const first = wanted[0] ?? refuse('Tick the tables that you want.');
    await campaign.give(
      ...wanted.map((table) => ({
        type: 'SaveTable' as const,
        table,
        replaces: draft.replace ? findNamed(campaign.state.tables, table.name)?.name : undefined,
      })),
    );
    onsaved(first.name);
  }
</script>

<FormDialog
  {draft}
  title="Paste or import a table"
  action={found.length > 1 ? `Add ${counted(wanted.length, 'table')}` : 'Add the table'}
  size="wide"
  onsubmit={save}
  {onclose}
>
  <div class="columns" style:--column="20rem" style:--gap="var(--space-5)">
    <div class="stack">
      <SourcePicker
        job={{ kind: 'tables' }}
        accept=".json,.csv,.tsv,.xlsx,.md,.txt"
        folders
        pasteLabel="Or paste a table"
        placeholder={EXAMPLE}
        rows={found.length > 1 ? 3 : 9}
        bind:pasted={draft.pasted}
        bind:preview
      />
      {#if preview && (found.length > 1 || preview.leftOut.length > 0)}
        <FoundTables
          {found}
          leftOut={preview.leftOut}
          {shown}
          onflip={flip}
          onshow={(index) => (lookedAt = index)}
        />
      {:else}
        <small class="muted">
          Notes, spreadsheet cells, text from a PDF, typed lines, or a Foundry or 5etools table.
        </small>
      {/if}
    </div>

    <div class="stack">
      {#if shown}
        <TextField
          label="Name"
          name="name"
          bind:value={
            () => shown.table.name,
            (text = '') => (draft.names = [...new Map([...draft.names, [shown.key, text]])])
          }
        />
        {#if namesakes.length > 0}
          <Checkbox
            label={found.length > 1
              ? `Replace the ${counted(namesakes.length, 'table')} that I have under these names`
              : 'Replace the table of this name'}
            bind:checked={draft.replace}
          />
        {/if}
        <TableWarnings table={shown.table} notes={shown.notes} beside={wanted} />
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <section aria-label="Preview" tabindex="0"><TableRows table={shown.table} /></section>
      {:else}
        <p class="muted waiting">The table appears here before anything is added.</p>
      {/if}
    </div>
  </div>
</FormDialog>

<style>
  section {
    max-height: 17rem;
    overflow-y: auto;
  }

  .waiting {
    padding: var(--space-6) var(--space-4);
    font: italic var(--text-lg) var(--serif);
    text-align: center;
  }
</style>
