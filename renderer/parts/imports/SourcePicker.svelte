<!-- @component The first half of an import: files or pasted cells, read at once into a preview. -->
<script lang="ts" generics="Kind extends keyof Previews">
  import type { ImportJob, ImportResult, Previews } from '../../../src/formats/read-files';
  import type { ColumnChoices } from '../../../src/formats/sheet/column-map';
  import { FilePicker, TextField } from '../../ui';
  import ColumnFields from './ColumnFields.svelte';
  import { importReader } from './reader.svelte';
  import Reading from './Reading.svelte';

  interface Props {
    job: ImportJob<Kind>;
    accept: string;
    multiple?: boolean;
    folders?: boolean;
    /** Bind it to a draft, so that pasted cells are kept. */
    pasted?: string;
    placeholder?: string;
    pasteLabel?: string;
    rows?: number;
    preview: Previews[Kind] | undefined;
  }

  let {
    job,
    accept,
    multiple,
    folders,
    pasted = $bindable(''),
    placeholder,
    pasteLabel = 'Or paste cells, with their headings',
    rows = 3,
    preview = $bindable(),
  }: Props = $props();

  /** Of more blocks than this, only the unclear ones offer their columns. */
  const FEW = 3;

  const reader = importReader<Kind>();
  let sources: (File | string)[] = [];
  let chosen: ColumnChoices['chosen'] = {};
  let result = $state.raw<ImportResult<Kind>>();
  const maps = $derived(result?.maps.filter(({ unclear }, _, all) => unclear || all.length <= FEW));

  async function read(): Promise<void> {
    preview = undefined;
    const read = await reader.read({ ...job, chosen }, sources);
    if (read.preview ?? read.refusal) [result, preview] = [read, read.preview];
  }

  function take(given: (File | string)[], text = ''): void {
    [sources, chosen, pasted, result, preview] = [given, {}, text, undefined, undefined];
    if (given[0] === text && text.trim() === '') reader.cancel();
    else void read();
  }

  function pickFolder(_: File, files: File[]): void {
    const endings = accept.split(',');
    // A vault keeps its settings and its bin in folders that begin with a dot.
    take(
      files.filter(
        ({ name, webkitRelativePath: path }) =>
          endings.some((ending) => name.toLowerCase().endsWith(ending)) && !path.includes('/.'),
      ),
    );
  }

  if (pasted) take([pasted], pasted);
</script>

<div class="row">
  <FilePicker
    label={multiple ? 'Choose files' : 'Choose a file'}
    {accept}
    {multiple}
    onpick={(_, files) => take(files)}
  />
  {#if folders}<FilePicker label="Choose a folder" folder onpick={pickFolder} />{/if}
</div>
{#if result?.refusal && !pasted}<p class="refusal" role="alert">{result.refusal}</p>{/if}
<TextField
  label={pasteLabel}
  {rows}
  {placeholder}
  refusal={pasted ? result?.refusal : undefined}
  bind:value={() => pasted, (text = '') => take([text], text)}
/>
<Reading {reader} />
{#each maps ?? [] as map (map.block)}
  <ColumnFields
    {map}
    onchoose={(fields) => {
      chosen = { ...chosen, [map.block]: fields };
      void read();
    }}
  />
{/each}
