<!-- @component How far a reading has come, once it has taken long enough to notice. -->
<script lang="ts">
  import { Working } from '../../ui';
  import type { Reader } from './reader.svelte';

  let { reader }: { reader: Pick<Reader<never>, 'progress' | 'cancel'> } = $props();

  const doing = $derived.by(() => {
    if (!reader.progress) return undefined;
    const { done, of } = reader.progress;
    return of > 1
      ? { label: `Reading file ${done + 1} of ${of}`, share: done / of }
      : { label: 'Reading' };
  });
</script>

<Working {doing} cancelLabel="Cancel reading" oncancel={reader.cancel} />
