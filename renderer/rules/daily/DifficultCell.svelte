<script lang="ts">
  import type { CellProps } from '../../parts/legs/plan-views';
  import { Select } from '../../ui';

  let { leg = $bindable(), label }: CellProps = $props();
</script>

<Select
  label="{label} terrain"
  hideLabel
  options={[
    { value: false, label: 'ordinary' },
    { value: true, label: 'difficult' },
  ]}
  bind:value={leg.difficult}
/>
