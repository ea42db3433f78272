<!-- @component A character's level of exhaustion, from 0 to 6. -->
<script lang="ts">
  let { level }: { level: number } = $props();

  const label = $derived(`Exhaustion ${level} of 6`);
</script>

<span role="img" aria-label={label} title={label} data-tone={level >= 3 ? 'bad' : 'warn'}>
  {#each { length: 6 }, index (index)}<i class={{ filled: index < level }}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.25em;
    padding: 0.15em;
    vertical-align: middle;
  }

  i {
    width: 0.47em;
    height: 0.47em;
    border: 1px solid var(--line-strong);
    rotate: 45deg;
  }

  .filled {
    border: 0.235em solid var(--tone);
    background: var(--tone);
  }
</style>
