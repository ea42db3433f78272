<!-- @component Opens a passage's form, once there is the generated text to start from. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Rewrite } from '../../../src/model/world/rewrite';
  import type { Block } from '../../../src/projections/journal/markdown/tree';
  import { asTyped, generatedBlocks } from '../../../src/projections/journal/rewrites';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { loaded } from '../timeline/loading.svelte';
  import { generatedFor } from './generated';
  import PassageForm from './PassageForm.svelte';

  interface Props extends Pick<Rewrite, 'passage' | 'audience'> {
    /** The generated text as it is on the page, if it is. */
    shown?: readonly Block[];
    onclose: () => void;
  }

  let { passage, audience, shown, onclose }: Props = $props();

  const campaign = currentCampaign();
  // A session's days are too much to start from.
  const generated = loaded(() =>
    untrack(async () => {
      if (passage.of === 'session') return '';
      return asTyped(shown ?? generatedBlocks(passage, await generatedFor(campaign, audience)));
    }),
  );
</script>

{#if generated.value !== undefined}
  <PassageForm {passage} {audience} generated={generated.value} {onclose} />
{/if}
