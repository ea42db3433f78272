<!-- @component A choice between a few courses, each with what it leads to. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    value: T;
    options: readonly { value: T; label: string; outcome: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();

  const id = $props.id();
</script>

<div class="stack" role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" name={id} value={option.value} bind:group={value} />
      <span><strong>{option.label}</strong> <small class="muted">{option.outcome}</small></span>
    </label>
  {/each}
</div>

<style>
  div {
    --gap: var(--space-2);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.25;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  strong {
    display: block;
  }
</style>
