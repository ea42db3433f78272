<!-- @component The first half of an import: files or pasted cells, read at once into a preview. -->
<script lang="ts" generics="Preview">
  import { Refusal } from '../../../src/base/refusal';
  import type { Source } from '../../../src/formats/source/text';
  import { bytesOf } from './file-bytes';
  import FilePicker from './FilePicker.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    accept: string;
    multiple?: boolean;
    /** Bind it to a draft, so that pasted cells are kept. */
    pasted?: string;
    placeholder?: string;
    pasteLabel?: string;
    rows?: number;
    read: (sources: [Source, ...Source[]], fileName?: string) => Promise<Preview>;
    preview: Preview | undefined;
  }

  let {
    accept,
    multiple,
    pasted = $bindable(''),
    placeholder,
    pasteLabel = 'Or paste cells, with their headings',
    rows = 3,
    read,
    preview = $bindable(),
  }: Props = $props();

  let refusal = $state<string>();
  let pastings = $state(0);

  async function pick(first: File, [, ...others]: File[]): Promise<void> {
    [pasted, preview, refusal] = ['', undefined, undefined];
    const before = pastings;
    const found = await read(
      [await bytesOf(first), ...(await Promise.all(others.map(bytesOf)))],
      first.name,
    );
    // A slow file must not replace what has been pasted since.
    if (pastings === before) preview = found;
  }

  async function paste(text: string): Promise<void> {
    [pasted, preview, refusal] = [text, undefined, undefined];
    pastings++;
    if (text.trim() === '') return;
    try {
      const found = await read([text]);
      if (pasted === text) preview = found;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (pasted === text) refusal = error.message;
    }
  }

  // svelte-ignore state_referenced_locally
  if (pasted) void paste(pasted);
</script>

<!-- Pasting starts the picker afresh, so that a file's refusal does not linger. -->
{#key pastings}
  <FilePicker
    label={multiple ? 'Choose files' : 'Choose a file'}
    {accept}
    {multiple}
    onpick={pick}
  />
{/key}
<TextField
  label={pasteLabel}
  {rows}
  {placeholder}
  {refusal}
  bind:value={() => pasted, (text) => paste(text ?? '')}
/>
