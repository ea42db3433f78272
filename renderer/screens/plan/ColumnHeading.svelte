<script lang="ts">
  import type { LegInput } from '../../parts/legs/plan-views';
  import WhyRule from '../../parts/reference/WhyRule.svelte';

  let { input }: { input: LegInput } = $props();
</script>

<span class="heading">
  {input.heading}
  <WhyRule topic={input.heading} section={input.section}>
    {input.rule}
    {#each input.examples ?? [] as { label, example } (label)}
      <span class="example"><b>{label}</b>: {example}</span>
    {/each}
  </WhyRule>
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
