<!-- @component A modal that is open for as long as it is mounted: wrap it in an `{#if}`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { focusQuestion, wasClicked } from '../browser/focus';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    size?: 'narrow' | 'medium' | 'wide';
    children: Snippet;
  }

  let { title, onclose, size = 'narrow', children }: Props = $props();

  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const clicked = wasClicked(opener);
    dialog.showModal();
    // A dialog that is removed, rather than closed, does not hand the focus back by itself.
    return () => {
      const unclaimed = [document.body, opener].includes(document.activeElement);
      if (!unclaimed || !(opener instanceof HTMLElement)) return;
      if (!clicked || !focusQuestion(opener)) opener.focus();
    };
  }

  /** `close` would come a moment after Escape, and shut what the next key had opened. */
  function oncancel(event: Event & { currentTarget: HTMLDialogElement }): void {
    // A file field's own `cancel` bubbles.
    if (event.target !== event.currentTarget) return;
    // First, so that the field in hand is left while its form still stands.
    event.currentTarget.close();
    onclose();
  }
</script>

<dialog class={size} aria-labelledby={id} {oncancel} {@attach show}>
  <h2 {id}>{title}</h2>
  <div class="stack">{@render children()}</div>
  <!-- Last, so that the focus starts on the first field. -->
  <span><Button variant="quiet" icon={X} label="Close" onclick={onclose} /></span>
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: calc(100vw - var(--space-5));
    max-height: calc(100dvh - var(--space-5));
    padding: var(--space-4) var(--space-5) var(--space-5);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--paper);
    box-shadow: var(--shadow-lifted);
    color: var(--ink);
    font: var(--text-md) / 1.4 var(--sans);
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }

  .medium {
    width: 44rem;
  }

  .wide {
    width: 66rem;
  }

  dialog::backdrop {
    background: #17110899;
  }

  h2 {
    margin-bottom: var(--space-4);
    padding: 0 var(--space-6) var(--space-2) 0;
    border-bottom: 3px double var(--line);
  }

  span {
    position: absolute;
    top: var(--space-3);
    right: var(--space-4);
  }
</style>
