<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { keepUnread } from '../drafts/unread';
  import type { FieldProps } from './field';
  import Field from './Field.svelte';
  import { typedNumber } from './typed-number';

  interface Props extends FieldProps, Omit<HTMLInputAttributes, 'name' | 'value'> {
    /** Undefined while empty, and NaN while the text is not a number. */
    value?: number;
  }

  let { value = $bindable(), label, name, hint, refusal, hideLabel, ...rest }: Props = $props();

  // A native number input drops what it cannot read, and a refusal must keep what was typed.
  let typed = $state('');
  const unread = keepUnread<string>(() => [label, name]);
  const given = $derived(String((Number.isNaN(value) ? unread.read() : value) ?? ''));
  const shown = $derived(Object.is(typedNumber(typed), value) ? typed : given);

  function type(text: string): void {
    typed = text;
    unread.write(Number.isNaN(typedNumber(text)) ? text : undefined);
    value = typedNumber(text);
  }
</script>

<Field {label} {name} {hint} {refusal} {hideLabel}>
  {#snippet children(control)}
    <input
      inputmode="decimal"
      autocomplete="off"
      size="4"
      bind:value={() => shown, type}
      onfocus={(event) => event.currentTarget.select()}
      {...control}
      {...rest}
    />
  {/snippet}
</Field>
