<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ControlAttributes, FieldProps } from './field';
  import { fieldRefusal } from './form.svelte';

  interface Props extends FieldProps {
    /** Puts the label after the control, on one line. */
    inline?: boolean;
    children: Snippet<[ControlAttributes]>;
  }

  let { label, name, hint, refusal, hideLabel, inline, children }: Props = $props();

  const id = $props.id();
  const fromForm = fieldRefusal(() => name);
  const message = $derived(refusal ?? fromForm());
  const notes = $derived([message && `${id}-refusal`, hint && `${id}-hint`].filter(Boolean));
</script>

<div class={['field', { inline }]}>
  <label for={id} class={{ label: !inline, 'visually-hidden': hideLabel }}>{label}</label>
  {@render children({
    id,
    name,
    'aria-describedby': notes.join(' ') || undefined,
    'aria-invalid': message ? true : undefined,
  })}
  {#if message}<p id="{id}-refusal" class="refusal" role="alert">{message}</p>{/if}
  {#if hint}<small id="{id}-hint" class="muted">{hint}</small>{/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.1875rem;
    min-width: 0;
  }

  .inline {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0;
  }

  .inline > :is(label, p, small) {
    grid-column: 2;
    padding-inline-start: var(--space-2);
  }

  .inline > :global(input) {
    grid-area: 1 / 1;
    margin-block: 0.1875rem;
  }

  small {
    line-height: 1.25;
  }
</style>
