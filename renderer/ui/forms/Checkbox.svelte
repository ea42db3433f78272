<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';

  interface Props extends FieldProps, Omit<HTMLInputAttributes, 'name' | 'type'> {
    checked?: boolean;
  }

  let { checked = $bindable(), label, name, hint, refusal, hideLabel, ...rest }: Props = $props();
</script>

<Field inline {label} {name} {hint} {refusal} {hideLabel}>
  {#snippet children(control)}
    <input type="checkbox" bind:checked {...control} {...rest} />
  {/snippet}
</Field>
