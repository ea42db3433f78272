<!-- @component One phone: seated, or asking to be. -->
<script lang="ts">
  import type { SeatStatus } from '../../../src/projections/seats/wire';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { seated } from '../../campaign/seated.svelte';
  import { Button, formState } from '../../ui';
  import { changeTable } from './table.svelte';

  let { seat }: { seat: SeatStatus } = $props();

  const campaign = currentCampaign();
  const form = formState();
  const name = $derived(campaign.name(seat.who));
  const change = (how: 'admit' | 'remove'): unknown => form.run(() => changeTable(how, seat.id));
</script>

<div class="row">
  {#if seat.admitted}
    <strong><bdi>{name}</bdi></strong>
    <span class="tag" data-tone={seat.connected ? 'good' : undefined}>
      {seat.connected ? 'Connected' : 'Away'}
    </span>
    <Button
      class="push"
      small
      variant="quiet"
      label="Take away {name}’s seat"
      onclick={() => change('remove')}
    >
      Take away
    </Button>
  {:else}
    <span>
      Phone {seat.code} asks to be <strong><bdi>{name}</bdi></strong>{seated.ids.includes(seat.who)
        ? ', in place of the one that is seated'
        : ''}.
    </span>
    <Button
      class="push"
      small
      variant="primary"
      label="Let in {name}"
      onclick={() => change('admit')}
    >
      Let in
    </Button>
    <Button small variant="quiet" label="Turn away {name}" onclick={() => change('remove')}>
      Turn away
    </Button>
  {/if}
  {#if form.message}<span class="refusal" role="alert">{form.message}</span>{/if}
</div>
