<!-- @component Any number of short options, as a run of chips. -->
<script lang="ts" generics="T">
  import { fieldRefusal } from './form.svelte';

  interface Props {
    label: string;
    name: string;
    options: readonly { value: T; label: string }[];
    value: T[];
  }

  let { label, name, options, value = $bindable() }: Props = $props();

  const id = $props.id();
  const refusal = fieldRefusal(() => name);

  function toggle(chosen: T): void {
    const all = options.map((option) => option.value);
    value = all.filter((each) => value.includes(each) !== (each === chosen));
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each options as option, index (option.value)}
      <label>
        <input
          type="checkbox"
          checked={value.includes(option.value)}
          aria-invalid={refusal() && index === 0 ? true : undefined}
          aria-describedby={refusal() ? id : undefined}
          onchange={() => toggle(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
  {#if refusal()}<p {id} class="refusal" role="alert">{refusal()}</p>{/if}
</fieldset>

<style>
  .row {
    --gap: var(--space-1);
  }

  label {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.1em 0.65em 0.1em 0.45em;
    border: 1px solid var(--line);
    border-radius: 1em;
    font-size: var(--text-sm);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--paper-raised);
  }
</style>
