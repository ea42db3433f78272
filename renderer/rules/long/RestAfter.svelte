<script lang="ts">
  import { NumberField } from '../../ui';

  let { value = $bindable() }: { value: number | undefined } = $props();
</script>

<NumberField
  label="Stop to rest after so many days (optional)"
  name="restAfter"
  size={3}
  bind:value
/>
