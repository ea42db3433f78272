<!-- @component A button that asks for files, or takes them dropped on it. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { formState } from './form.svelte';

  interface Props {
    label: string;
    accept?: string;
    multiple?: boolean;
    /** Asks for a folder, and gives every file in it. */
    folder?: boolean;
    primary?: boolean;
    /** May be async; a `Refusal` that it throws appears under the button. */
    onpick: (first: File, all: File[]) => unknown;
  }

  let { label, accept, multiple, folder, primary, onpick }: Props = $props();

  const id = $props.id();
  const picking = formState();

  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Otherwise the same file, once mended, could not be picked again.
    input.value = '';
    const [first] = files;
    if (first) void picking.run(() => onpick(first, files));
  }
</script>

<div>
  <label class={['button', { primary }]}>
    <FolderOpen size={17} aria-hidden="true" />
    {label}
    <input
      type="file"
      {accept}
      {multiple}
      webkitdirectory={folder}
      aria-describedby={picking.message && id}
      onchange={(event) => pick(event.currentTarget)}
    />
  </label>
  {#if picking.message}<p {id} class="refusal" role="alert">{picking.message}</p>{/if}
</div>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--info);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    cursor: pointer;
    font-size: 0;
    opacity: 0;
  }

  p {
    max-width: 32rem;
    margin-top: var(--space-1);
  }
</style>
