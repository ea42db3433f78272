<script lang="ts">
  import { Why } from '../ui';
  import type { LegInput } from './plan-views';

  let { input }: { input: LegInput } = $props();
</script>

<span class="heading">
  {input.heading}
  <Why topic={input.heading}>
    {input.rule}
    {#each input.examples ?? [] as { label, example } (label)}
      <span class="example"><b>{label}</b>: {example}</span>
    {/each}
  </Why>
</span>

<style>
  .heading {
    display: flex;
    align-items: center;
    height: 1.05rem;
  }

  .example {
    display: block;
    margin-top: var(--space-1);
  }
</style>
