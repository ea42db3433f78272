<!-- @component Any number of characters, kept in party order. -->
<script lang="ts">
  import { Checkbox } from '../../ui';

  interface Props {
    label: string;
    options: readonly { value: string; label: string }[];
    value: string[];
  }

  let { label, options, value = $bindable() }: Props = $props();

  function tick(who: string, ticked = false): void {
    const ids = options.map((option) => option.value);
    value = ids.filter((id) => (id === who ? ticked : value.includes(id)));
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="columns">
    {#each options as option (option.value)}
      <Checkbox
        label={option.label}
        bind:checked={() => value.includes(option.value), (ticked) => tick(option.value, ticked)}
      />
    {/each}
  </div>
</fieldset>

<style>
  div {
    --column: 9rem;
    --gap: var(--space-1) var(--space-3);
    margin-top: var(--space-1);
  }
</style>
