<!-- @component A text area that becomes the Markdown editor once that has loaded, losing no key. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { formState } from '../../ui';
  import type { FieldProps } from '../../ui/forms/field';
  import Field from '../../ui/forms/Field.svelte';
  import { pictureSource } from '../pictures/picture-source';
  import { caretIn, type Caret } from './caret';
  import type { Editor } from './editor/editor';

  interface Props extends FieldProps {
    value: string;
    rows: number;
    aria: Record<string, string | undefined>;
    onkeydown: (event: KeyboardEvent) => void;
    /** Without a caret, the field has lost the focus. */
    onmove: (caret?: Caret) => void;
  }

  let { value = $bindable(), rows, aria, onkeydown, onmove, ...field }: Props = $props();

  const campaign = currentCampaign();
  const storing = formState();
  let area = $state<HTMLTextAreaElement>();
  let editor = $state.raw<Editor>();

  function load(parent: HTMLElement): () => void {
    let gone = false;
    void import('./editor/editor').then(({ openEditor }) => {
      if (gone || !area) return;
      const { selectionStart, selectionEnd, value: text } = area;
      const focused = document.activeElement === area;
      const opened = openEditor(parent, {
        text,
        rows,
        onkeydown,
        pictures: (address) => pictureSource(campaign.log, address),
        onchange: (typed) => (value = typed),
        onmove: () => untrack(() => onmove(caretOf(opened))),
      });
      editor = opened;
      if (focused) opened.select(selectionStart, selectionEnd);
    });
    return () => {
      gone = true;
      untrack(() => editor)?.view.destroy();
    };
  }

  function caretOf({ view, select, insert }: Editor): Caret | undefined {
    if (view.root.activeElement !== view.contentDOM) return undefined;
    return {
      text: view.state.doc.toString(),
      at: view.state.selection.main.head,
      box: view.dom.getBoundingClientRect(),
      replace: (from, to, text) => (select(from, to), insert(text)),
    };
  }

  function takePictures(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    const files = [...(data?.files ?? [])];
    // A word processor puts a picture of the words beside the words themselves.
    const words = data?.types.includes('text/rtf') && data.getData('text/plain') !== '';
    if (files.length === 0 || words) return;
    event.preventDefault();
    event.stopPropagation();
    if (editor && 'clientX' in event)
      editor.select(editor.view.posAtCoords({ x: event.clientX, y: event.clientY }, false));
    void storing.run(async () => {
      const { storePicture } = await import('../pictures/store-picture');
      for (const file of files) {
        const markdown = `${await storePicture(campaign, file)}\n`;
        if (editor) editor.insert(markdown);
        else value += markdown;
      }
    });
  }

  function allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  $effect(() => {
    const text = value;
    untrack(() => editor?.show(text));
  });
</script>

<Field {...field} refusal={storing.message ?? field.refusal}>
  {#snippet children(control)}
    {#if !editor}
      <textarea
        {rows}
        dir="auto"
        bind:this={area}
        bind:value
        {...control}
        {...aria}
        {onkeydown}
        oninput={({ currentTarget }) => onmove(caretIn(currentTarget))}></textarea>
    {/if}
    <div
      role="presentation"
      onpastecapture={takePictures}
      ondropcapture={takePictures}
      ondragover={allowDrop}
      {@attach load}
      {@attach () =>
        editor?.describe({
          ...aria,
          'aria-label': field.label,
          'aria-describedby': control['aria-describedby'],
          'aria-invalid': control['aria-invalid'] && 'true',
        })}
    ></div>
  {/snippet}
</Field>

<style>
  textarea {
    font: 1.0625rem / 1.4 var(--serif);
  }
</style>
