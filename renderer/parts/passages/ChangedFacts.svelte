<!-- @component Flags the DM's words if what happened in their passage has changed, with the new facts. -->
<script lang="ts">
  import { sourceText } from '../../../src/model/world/mentions';
  import type { Rewrite } from '../../../src/model/world/rewrite';
  import { generatedBlocks, standingOf } from '../../../src/projections/journal/rewrites';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, formState, Notice, toast } from '../../ui';
  import WrittenText from '../notes/WrittenText.svelte';
  import Typeset from '../prose/Typeset.svelte';
  import { loaded } from '../timeline/loading.svelte';
  import { generatedFor } from './generated';
  import { restorePassage, savePassage } from './saving';

  interface Props {
    rewrite: Rewrite;
    undone?: boolean;
    /** For where the words are not on the page. */
    quoting?: boolean;
  }

  let { rewrite, undone = false, quoting = false }: Props = $props();

  const campaign = currentCampaign();
  const settling = formState();
  const { passage, audience } = $derived(rewrite);
  const chronicle = loaded(() => generatedFor(campaign, audience));
  const standing = $derived(chronicle.value ? standingOf(rewrite, chronicle.value) : 'holds');

  function keep(): Promise<void> {
    return savePassage(campaign, { ...rewrite, text: sourceText(rewrite, campaign.state) });
  }

  async function restore(): Promise<void> {
    await restorePassage(campaign, rewrite);
    toast('The generated text stands. The history keeps your words.');
  }
</script>

{#if chronicle.value && standing !== 'holds'}
  <div class="stack" role="group" aria-label="What happened has changed">
    <p>
      <strong>
        {standing === 'gone' ? 'This no longer happens.' : 'What happened here has changed.'}
      </strong>
      {#if undone}Undo took back what you wrote.{:else if rewrite.how === 'hide'}It is still hidden.{:else}Your
        words are kept.{/if}
    </p>
    {#if quoting && rewrite.text}<blockquote><WrittenText writing={rewrite} /></blockquote>{/if}
    {#if standing === 'changed' && (quoting || rewrite.how !== 'add')}
      <p class="eyebrow">As it now stands</p>
      <Typeset blocks={generatedBlocks(passage, chronicle.value)} />
    {/if}
    <div class="row">
      <Button small onclick={() => settling.run(keep)}>
        {rewrite.how === 'hide' ? 'Keep it hidden' : 'Keep my words'}
      </Button>
      <Button small variant="quiet" onclick={() => settling.run(restore)}>
        Use the generated text
      </Button>
    </div>
    {#if settling.message}<Notice tone="bad">{settling.message}</Notice>{/if}
  </div>
{/if}

<style>
  [role='group'] {
    --gap: var(--space-1);
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--warn);
    border-radius: var(--radius);
    background: var(--warn-wash);
    font: var(--text-sm) / 1.35 var(--sans);
  }

  [role='group'] > :global(.prose) {
    font-size: var(--text-md);
  }
</style>
