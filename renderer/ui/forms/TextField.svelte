<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';

  interface Props extends FieldProps, HTMLAttributes<HTMLElement> {
    value?: string;
    /** Makes it a text area of this many lines. */
    rows?: number;
    type?: 'text' | 'search';
    disabled?: boolean;
    list?: string;
  }

  let {
    value = $bindable(),
    label,
    name,
    hint,
    refusal,
    hideLabel,
    rows,
    ...rest
  }: Props = $props();
</script>

<Field {label} {name} {hint} {refusal} {hideLabel}>
  {#snippet children(control)}
    {#if rows}
      <textarea {rows} dir="auto" bind:value {...control} {...rest}></textarea>
    {:else}
      <input autocomplete="off" dir="auto" bind:value {...control} {...rest} />
    {/if}
  {/snippet}
</Field>
