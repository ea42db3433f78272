<script lang="ts" generics="T">
  import type { HTMLSelectAttributes } from 'svelte/elements';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';

  interface Props extends FieldProps, Omit<HTMLSelectAttributes, 'name' | 'value'> {
    value: T;
    options: readonly { value: T; label: string; disabled?: boolean }[];
  }

  let {
    value = $bindable(),
    options,
    label,
    name,
    hint,
    refusal,
    hideLabel,
    ...rest
  }: Props = $props();
</script>

<Field {label} {name} {hint} {refusal} {hideLabel}>
  {#snippet children(control)}
    <select bind:value {...control} {...rest}>
      {#each options as option (option.value)}
        <option value={option.value} disabled={option.disabled}>{option.label}</option>
      {/each}
    </select>
  {/snippet}
</Field>
