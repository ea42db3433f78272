<!-- @component The correction's form. An old roll's opens blank, and is offered the difference later. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isBlank, type Correction } from '../../../src/contest/correction';
  import type { State } from '../../../src/engine/state/state';
  import { Button, Notice } from '../../ui';
  import CorrectionForm from './CorrectionForm.svelte';
  import type { Previewing } from './previewing.svelte';

  interface Props {
    present: State;
    preview: Previewing;
    working: Snippet;
    onapply: (correction: Correction) => unknown;
    onback: () => void;
  }

  let { present, preview, working, onapply, onback }: Props = $props();

  let filled = $state.raw(untrack(() => preview.ready?.correction));
  const difference = $derived(preview.ready?.correction);
</script>

{#key filled}
  <CorrectionForm {present} correction={filled ?? { party: [], rations: 0 }} {onapply} {onback}>
    <p class="muted">
      All that was played stands, and so do the dates.
      {#if !difference}
        What the party would have gained or lost by now is not known yet. You may wait for it, or
        make amends of your own.
      {:else if isBlank(difference)}
        The party would be no better or worse off by now, but you may still make amends.
      {:else if filled}
        Below is what the party would have gained or lost by now. Change it as you see fit.
      {/if}
      The correction is applied today. Type the new number, or a change such as −7.
    </p>
    {@render working()}
    {#if preview.failure}<Notice tone="bad">{preview.failure}</Notice>{/if}
    {#if difference && !filled && !isBlank(difference)}
      <div role="status">
        <Notice>
          What the party would have gained or lost by now is worked out.
          <Button small onclick={() => (filled = difference)}>Fill it in</Button>
        </Notice>
      </div>
    {/if}
  </CorrectionForm>
{/key}
