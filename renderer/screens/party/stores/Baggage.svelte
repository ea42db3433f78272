<!-- @component The water, the DM's own supplies and the followers, each of which opens its form. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Droplet from '@lucide/svelte/icons/droplet';
  import Package from '@lucide/svelte/icons/package';
  import PawPrint from '@lucide/svelte/icons/paw-print';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { listedNames } from '../../../../src/base/phrases';
  import { stocksOf, stockText } from '../../../../src/campaign/queries/stock';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import WaterDialog from '../../../parts/stores/WaterDialog.svelte';
  import { Button, formState, Notice } from '../../../ui';
  import FollowersDialog from './FollowersDialog.svelte';
  import SupplyDialog from './SupplyDialog.svelte';

  const campaign = currentCampaign();
  const form = formState();
  /** A pool's id, or the form of that name. */
  let opened = $state<string>();

  const { followers = [], supplies = [] } = $derived(campaign.state);
  const supplyOf = (pool?: string): (typeof supplies)[number] | undefined =>
    supplies.find(({ id }) => id === pool);
  const onclose = (): void => (opened = undefined);
</script>

<div class="row baggage">
  {#each stocksOf(campaign.state).slice(1) as stock (stock.pool)}
    {const supply = $derived(supplyOf(stock.pool))}
    {const text = $derived(stockText(stock))}
    <span>
      <Button
        small
        icon={supply ? (supply.money ? Coins : Package) : Droplet}
        onclick={() => (opened = stock.pool)}
      >
        <bdi>{text[0]}</bdi>
        {#if text[1]}<small class="muted">{text[1]}</small>{/if}
      </Button>
      {#if supply}
        <Button
          small
          variant="quiet"
          icon={X}
          label="Stop counting {stock.name}"
          onclick={() => form.run(() => campaign.give({ type: 'RemoveSupply', id: stock.pool }))}
        />
      {/if}
    </span>
  {/each}
  {#if followers.length > 0}
    <Button small icon={PawPrint} onclick={() => (opened = 'followers')}>
      <span class="visually-hidden">Followers:</span>
      <bdi class="truncate">{listedNames(followers)}</bdi>
    </Button>
  {:else}
    <Button small variant="quiet" icon={Plus} onclick={() => (opened = 'followers')}>
      Followers
    </Button>
  {/if}
  <Button small variant="quiet" icon={Plus} onclick={() => (opened = 'supply')}>
    Gold or another supply
  </Button>
</div>
{#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
{#if opened === 'followers'}
  <FollowersDialog {onclose} />
{:else if opened === 'water'}
  <WaterDialog {onclose} />
{:else if opened}
  <SupplyDialog supply={supplyOf(opened)} {onclose} />
{/if}

<style>
  .baggage {
    flex-basis: 100%;
  }

  span {
    display: inline-flex;
  }

  bdi {
    max-width: 22rem;
  }
</style>
