<!-- @component With no `value`, it shows only that work is under way. -->
<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1. */
    value?: number;
    oncancel?: () => void;
  }

  let { label, value, oncancel }: Props = $props();
</script>

<label>
  <small class="muted">{label}</small>
  {#if value === undefined}<progress></progress>{:else}<progress {value}></progress>{/if}
</label>
{#if oncancel}<div><Button small onclick={oncancel}>Cancel</Button></div>{/if}

<style>
  label {
    display: grid;
  }

  progress {
    width: 100%;
  }
</style>
