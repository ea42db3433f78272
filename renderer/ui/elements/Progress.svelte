<!-- @component With no `value`, it shows only that work is under way. -->
<script lang="ts">
  let { label, value, max = 1 }: { label: string; value?: number; max?: number } = $props();
</script>

<label>
  <small class="muted">{label}</small>
  {#if value === undefined}<progress></progress>{:else}<progress {value} {max}></progress>{/if}
</label>

<style>
  label {
    display: grid;
  }

  progress {
    width: 100%;
  }
</style>
