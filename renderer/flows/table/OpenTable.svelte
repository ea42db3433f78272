<!-- @component Serves the seats, and says on every screen that the table is open and who is at it. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import { openBoard } from '../../../src/campaign/seats';
  import { claimsOn } from '../../../src/engine/seats/claims';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button } from '../../ui';
  import SeatLine from './SeatLine.svelte';
  import { serveSeats } from './serving.svelte';
  import { table } from './table.svelte';

  const campaign = currentCampaign();
  const seats = $derived(table.status?.seats ?? []);
  const claimed = $derived.by(() => {
    const open = campaign.state.journey?.claims && openBoard(campaign.state);
    return open ? claimsOn(open.state, open.choice).map(({ by }) => by) : [];
  });

  serveSeats(campaign);
</script>

<section aria-label="The table">
  <div class="row">
    <Button
      small
      variant="quiet"
      icon={Wifi}
      aria-haspopup="dialog"
      onclick={() => (table.inviting = true)}
    >
      The table is open
    </Button>
    {#each seats.filter(({ admitted }) => admitted) as { id, who, connected } (id)}
      <span class="tag" data-tone={connected ? 'good' : undefined}>
        <bdi class="truncate">{campaign.name(who)}</bdi>
        {claimed.includes(who) ? 'has claimed' : connected ? '' : 'is away'}
      </span>
    {:else}
      <small class="muted">Nobody is seated.</small>
    {/each}
  </div>
  <div aria-live="polite">
    {#each seats.filter(({ admitted }) => !admitted && !table.inviting) as seat (seat.id)}
      <SeatLine {seat} />
    {/each}
  </div>
</section>

<style>
  section {
    --control-sm: 1.5rem;
    flex: none;
    padding-inline: var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--paper-sunk);
  }

  bdi {
    max-width: 8rem;
  }
</style>
