<script lang="ts" generics="T">
  import type { FieldProps } from './field';
  import { fieldRefusal } from './form.svelte';

  interface Props extends FieldProps {
    value: T;
    options: readonly { value: T; label: string; disabled?: boolean }[];
    small?: boolean;
  }

  let {
    value = $bindable(),
    options,
    label,
    name,
    hint,
    refusal,
    hideLabel,
    small,
  }: Props = $props();

  const id = $props.id();
  const fromForm = fieldRefusal(() => name);
  const message = $derived(refusal ?? fromForm());
</script>

<fieldset aria-describedby={message || hint ? `${id}-note` : undefined}>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class={['segments', { small }]}>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          disabled={option.disabled}
          onchange={() => (value = option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
  {#if message}
    <p id="{id}-note" class="refusal" role="alert">{message}</p>
  {:else if hint}
    <p id="{id}-note" class="muted"><small>{hint}</small></p>
  {/if}
</fieldset>

<style>
  fieldset {
    position: relative;
  }

  legend {
    margin-bottom: 0.1875rem;
  }

  .segments {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    min-height: var(--control);
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 2px);
    background: var(--paper-sunk);
  }

  .small {
    min-height: var(--control-sm);
    padding: 1px;
    font-size: var(--text-sm);
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 1.5rem;
    padding: 0 0.65em;
    border-radius: var(--radius);
    color: var(--ink-soft);
    font-weight: 600;
  }

  label:has(:checked) {
    background: var(--paper-raised);
    box-shadow:
      inset 0 0 0 1px var(--line-strong),
      inset 0 -3px var(--accent);
    color: var(--ink);
  }

  label:has(:focus-visible) {
    z-index: 1;
    outline: 2px solid var(--info);
  }

  label:has(:disabled) {
    opacity: 0.5;
  }

  input,
  input:disabled {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      border: 2px solid;
    }
  }
</style>
