<script lang="ts">
  import NamedNumber from '../../parts/legs/NamedNumber.svelte';
  import type { CellProps } from '../../parts/legs/plan-views';
  import { NAMED_TERRAINS } from './terrain';

  let { leg = $bindable(), label, path }: CellProps = $props();
</script>

<NamedNumber
  label="{label} terrain"
  name="{path}.factor"
  named={NAMED_TERRAINS}
  number="factor"
  bind:value={leg.factor}
/>
