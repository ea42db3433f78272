<!-- @component A character's level of exhaustion. -->
<script lang="ts">
  import { DEADLY_EXHAUSTION } from '../../../src/model/party/exhaustion';

  let { level }: { level: number } = $props();

  const label = $derived(`Exhaustion ${level} of ${DEADLY_EXHAUSTION}`);
</script>

<span role="img" aria-label={label} title={label} data-tone={level >= 3 ? 'bad' : 'warn'}>
  {#each { length: DEADLY_EXHAUSTION }, index (index)}<i class={{ filled: index < level }}
    ></i>{/each}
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
