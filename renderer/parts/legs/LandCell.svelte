<script lang="ts">
  import { NAMED_LANDS } from './land';
  import NamedNumber from './NamedNumber.svelte';
  import type { CellProps } from './plan-views';

  let { leg = $bindable(), label, path }: CellProps = $props();
</script>

<NamedNumber
  label="{label} land"
  name="{path}.dc"
  named={NAMED_LANDS}
  number="DC"
  bind:value={leg.dc}
/>
