<script lang="ts">
  import { countryOf } from '../../../src/rules/core/state/countries';
  import type { CellProps } from '../../parts/legs/plan-views';
  import { COUNTRY_OPTIONS } from '../../parts/legs/countries';
  import { Select } from '../../ui';

  let { leg = $bindable(), label, path }: CellProps = $props();
</script>

<Select
  label="{label} country"
  hideLabel
  name="{path}.country"
  options={COUNTRY_OPTIONS}
  bind:value={() => countryOf(leg), (country) => (leg.country = country)}
/>
