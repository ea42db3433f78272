<!-- @component An encounter or a scene of the picked day, to be reworded for the players. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Telling } from '../../../src/projections/timeline/index/rows';
  import { toldNow } from '../../../src/projections/timeline/index/told';
  import { currentCampaign } from '../../campaign/current.svelte';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import ForTheDm from '../../parts/prep/ForTheDm.svelte';
  import RewordDialog from '../../parts/prep/RewordDialog.svelte';
  import { Button } from '../../ui';

  let { telling, key }: { telling: Telling; key: string } = $props();

  const campaign = currentCampaign();
  const told = $derived(toldNow(telling, campaign.state));
  let rewording = $state(false);
</script>

<div class="stack">
  <div class="row">
    <h3 class="eyebrow"><bdi>{telling.title ?? 'An encounter'}</bdi></h3>
    <Button class="push" variant="quiet" small icon={Pencil} onclick={() => (rewording = true)}>
      Reword
    </Button>
  </div>
  {#if told.text}<div class="told"><WrittenText writing={told} /></div>{/if}
  <ForTheDm writing={telling.secrets} />
</div>
{#if rewording}<RewordDialog {key} {told} onclose={() => (rewording = false)} />{/if}

<style>
  .stack {
    --gap: var(--space-1);
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--warn);
  }

  .told {
    font: italic var(--text-md) / 1.3 var(--serif);
  }
</style>
