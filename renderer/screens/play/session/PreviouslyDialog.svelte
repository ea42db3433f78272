<script lang="ts">
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { hrefTo } from '../../../navigation/router.svelte';
  import SessionControls from '../../../parts/sessions/SessionControls.svelte';
  import Indexed from '../../../parts/timeline/Indexed.svelte';
  import { Button, Dialog } from '../../../ui';
  import Previously from './Previously.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
</script>

<Dialog title="Previously…" size="medium" {onclose}>
  {#if campaign.state.session.number === 0}
    <p>
      Nothing has been played yet. The first game session begins by itself with the first roll or
      choice.
    </p>
  {:else}
    <Indexed>
      {#snippet children(timeline)}<Previously {timeline} />{/snippet}
    </Indexed>
  {/if}
  <hr />
  <div class="row">
    <SessionControls onstarted={onclose} />
    <span class="push">
      <Button variant="quiet" href={hrefTo('timeline', { view: 'sessions' })}>
        All game sessions
      </Button>
    </span>
  </div>
</Dialog>
