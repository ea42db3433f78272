<!-- @component Explains a rule where it comes up. -->
<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { Snippet } from 'svelte';

  let { topic, children }: { topic: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<button type="button" popovertarget={id} aria-label="Explain: {topic}" title="Explain: {topic}">
  <CircleQuestionMark size={16} aria-hidden="true" />
</button>
<span {id} popover="auto" role="note">
  <strong>{topic}</strong>
  {@render children()}
</span>

<style>
  button {
    flex: none;
    width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    color: var(--ink-soft);
    vertical-align: middle;
  }

  button:hover {
    color: var(--accent);
  }

  span {
    width: min(23rem, 90vw);
    max-height: 90dvh;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow-lifted);
    color: var(--ink);
    font: 0.9375rem / 1.4 var(--sans);
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }

  @supports (position-area: bottom) {
    span {
      inset: auto;
      margin: var(--space-1);
      position-area: bottom;
      position-try-fallbacks: flip-block;
    }
  }

  strong {
    display: block;
    font: 600 var(--text-lg) / 1.4 var(--serif);
  }
</style>
