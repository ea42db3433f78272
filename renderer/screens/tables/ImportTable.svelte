<script lang="ts">
  import { findNamed } from '../../../src/base/fields';
  import { refuse } from '../../../src/base/refusal';
  import type { Source } from '../../../src/formats/source/text';
  import type { TablePreview } from '../../../src/formats/table/draft';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, SourcePicker, TextField } from '../../ui';
  import TableRows from './TableRows.svelte';
  import TableWarnings from './TableWarnings.svelte';

  const EXAMPLE = '1-3 2d4 wolves\n4 A pedlar with a lame mule\n5-6 [[Another table]]';

  let { onsaved, onclose }: { onsaved: (name: string) => void; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('import-table', () => ({
    pasted: '',
    name: undefined as string | undefined,
    replace: false,
  }));
  let preview = $state.raw<TablePreview>();

  const name = $derived(draft.name ?? preview?.table.name ?? '');
  const namesake = $derived(findNamed(campaign.state.tables, name));

  async function read([source]: [Source, ...Source[]], fileName = ''): Promise<TablePreview> {
    // The spreadsheet libraries are large, and only this dialog needs them.
    const { readTable } = await import('../../../src/formats/table/read');
    return readTable(source, fileName.replace(/\.\w+$/, '') || undefined);
  }

  async function save(): Promise<void> {
    if (!preview) refuse('Choose a file or paste a table that can be read.');
    const table = { ...preview.table, name };
    await campaign.give({
      type: 'SaveTable',
      table,
      replaces: draft.replace ? namesake?.name : undefined,
    });
    onsaved(table.name);
  }
</script>

<FormDialog
  {draft}
  title="Paste or import a table"
  action="Add the table"
  size="wide"
  onsubmit={save}
  {onclose}
>
  <div class="columns" style:--column="20rem" style:--gap="var(--space-5)">
    <div class="stack">
      <SourcePicker
        accept=".json,.csv,.tsv,.xlsx,.md,.txt"
        pasteLabel="Or paste a table"
        placeholder={EXAMPLE}
        rows={9}
        {read}
        bind:pasted={draft.pasted}
        bind:preview
      />
      <small class="muted">
        A Foundry roll table, spreadsheet cells, Markdown or typed lines, with or without ranges.
      </small>
    </div>

    <div class="stack">
      {#if preview}
        <TextField
          label="Name"
          name="name"
          bind:value={() => name, (text) => (draft.name = text)}
        />
        {#if namesake}<Checkbox
            label="Replace the table of this name"
            bind:checked={draft.replace}
          />{/if}
        <TableWarnings table={preview.table} notes={preview.notes} />
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <section aria-label="Preview" tabindex="0"><TableRows table={preview.table} /></section>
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
