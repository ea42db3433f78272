<script lang="ts">
  import type { CellProps } from '../../parts/legs/plan-views';
  import { Select } from '../../ui';

  let { leg = $bindable(), label }: CellProps = $props();
</script>

<Select
  label="{label} road"
  hideLabel
  options={[
    { value: false, label: 'no road' },
    { value: true, label: 'road' },
  ]}
  bind:value={() => leg.road === true, (road) => (leg.road = road || undefined)}
/>
