<!-- @component Shows something of a listed entry, once the whole of it has been read. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Entry } from '../../../../src/campaign/entry';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { entryOf } from './entry-of.svelte';

  let { listed, children }: { listed: Listed | undefined; children: Snippet<[Entry]> } = $props();

  const whole = entryOf(() => listed);
</script>

{#if whole.entry}{@render children(whole.entry)}{:else}{whole.failure ?? '…'}{/if}
