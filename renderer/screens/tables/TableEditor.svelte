<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { commandsToRevise } from '../../../src/campaign/queries/table-uses';
  import {
    isBlankRow,
    tableFrom,
    typedFrom,
    type TypedTable,
  } from '../../../src/formats/table/typed';
  import type { Table } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, FormDialog, keepDraft, Select, TextField } from '../../ui';
  import TableWarnings from './TableWarnings.svelte';

  interface Props {
    /** Left out for a new table. */
    table?: Table;
    onsaved: (name: string) => void;
    onclose: () => void;
  }

  let { table, onsaved, onclose }: Props = $props();

  const TIMES = [
    { value: 'often', label: 'Any time' },
    { value: 'once', label: 'Once only' },
    { value: 'used', label: 'Met already' },
  ];

  const campaign = currentCampaign();
  const original = untrack(() => table);
  const blankRow = (): TypedTable['rows'][number] => ({ roll: '', text: '', table: '' });
  const saved: TypedTable = original ? typedFrom(original) : { name: '', formula: '', rows: [] };
  const typed = keepDraft('table', () => ({ ...saved, rows: [...saved.rows, blankRow()] }), {
    about: () => original?.name,
  });

  const pointable = $derived([
    ...campaign.state.tables.map(({ name }) => name).filter((name) => name !== original?.name),
    ...(original?.rows.flatMap((row) => row.table ?? []) ?? []),
  ]);
  const options = $derived([
    { value: '', label: '—' },
    ...[...new Set(pointable)].map((name) => ({ value: name, label: name })),
  ]);
  const tried = $derived(attempt(() => tableFrom({ ...typed, name: 'Draft' })));

  // There is always an empty row to type into.
  $effect.pre(() => {
    const last = typed.rows.at(-1);
    if (!last || !isBlankRow(last)) typed.rows.push(blankRow());
  });

  function goToNextRow(event: KeyboardEvent): void {
    const field = event.target as HTMLInputElement;
    const next = field.closest('tr')?.nextElementSibling;
    if (event.key !== 'Enter' || event.isComposing || !next) return;
    event.preventDefault();
    next.querySelector<HTMLElement>('[name$=".text"]')?.focus();
  }

  async function save(): Promise<void> {
    const table = tableFrom(typed);
    if (original) await campaign.give(...commandsToRevise(original.name, table, campaign.state));
    else await campaign.give({ type: 'SaveTable', table });
    onsaved(table.name);
  }
</script>

<FormDialog
  draft={typed}
  title={original ? 'Edit the table' : 'Write a table'}
  action="Save the table"
  size="wide"
  onsubmit={save}
  {onclose}
>
  <div class="columns">
    <TextField label="Name" name="name" bind:value={typed.name} />
    <TextField
      label="Dice"
      name="formula"
      placeholder={tried instanceof Refusal ? 'd20' : tried.formula}
      hint="Leave the dice and rolls empty for equal chances."
      bind:value={typed.formula}
    />
  </div>
  <table>
    <thead>
      <tr>
        <th scope="col" class="roll">Roll</th>
        <th scope="col">Encounter</th>
        <th scope="col" class="own">For you alone</th>
        <th scope="col" class="then">Then roll on</th>
        <th scope="col" class="once">Comes</th>
        <td class="remove"></td>
      </tr>
    </thead>
    <tbody>
      {#each typed.rows as row, index (row)}
        <tr>
          <td>
            <TextField
              label="Roll, row {index + 1}"
              hideLabel
              name="rows.{index}.roll"
              bind:value={row.roll}
            />
          </td>
          <td>
            <TextField
              label="Encounter, row {index + 1}"
              hideLabel
              name="rows.{index}.text"
              placeholder={index === 0 ? '2d4 wolves' : undefined}
              onkeydown={goToNextRow}
              bind:value={row.text}
            />
          </td>
          <td>
            <TextField
              label="For you alone, row {index + 1}"
              hideLabel
              name="rows.{index}.secret"
              onkeydown={goToNextRow}
              bind:value={() => row.secret ?? '', (secret) => (row.secret = secret)}
            />
          </td>
          <td>
            <Select
              label="Then roll on, row {index + 1}"
              hideLabel
              {options}
              bind:value={row.table}
            />
          </td>
          <td>
            <Select
              label="Comes, row {index + 1}"
              hideLabel
              options={TIMES}
              bind:value={
                () => (row.once ? (row.used ? 'used' : 'once') : 'often'),
                (times) => Object.assign(row, { once: times !== 'often', used: times === 'used' })
              }
            />
          </td>
          <td>
            {#if index < typed.rows.length - 1}
              <Button
                variant="quiet"
                icon={X}
                label="Remove row {index + 1}"
                onclick={() => typed.rows.splice(index, 1)}
              />
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !(tried instanceof Refusal)}<TableWarnings table={tried} />{/if}
</FormDialog>

<style>
  table {
    table-layout: fixed;
  }

  td {
    padding: 2px;
    border: 0;
    vertical-align: top;
  }

  td :global(:is(input, select)) {
    width: 100%;
  }

  .roll {
    width: 5.5rem;
  }

  .own {
    width: 22%;
  }

  .then {
    width: 15%;
  }

  .once {
    width: 7.75rem;
  }

  .remove {
    width: 2.5rem;
  }
</style>
