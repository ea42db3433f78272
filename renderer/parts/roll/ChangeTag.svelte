<!-- @component One named change to a roll. A click takes it off. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { changeWords } from '../../../src/campaign/words/entry-words';
  import type { Change } from '../../../src/model/dice/change';

  let { change, onremove }: { change: Change; onremove: () => void } = $props();

  const words = $derived(changeWords(change));
</script>

<!-- A double click's second half would land on the next tag. -->
<button
  type="button"
  class="tag"
  data-tone="info"
  aria-label="Remove {words}"
  onclick={({ detail }) => detail < 2 && onremove()}
>
  {words}<X size={12} aria-hidden="true" />
</button>

<style>
  button {
    min-height: 1.5rem;
    border-color: var(--tone);
    overflow-wrap: anywhere;
  }
</style>
