<script lang="ts">
  import { counted, listed } from '../../../src/base/phrases';
  import { stockText } from '../../../src/campaign/queries/stock';
  import type { PlayersView } from '../../../src/projections/players/view';
  import Button from '../../ui/elements/Button.svelte';
  import { seat } from '../link/seat.svelte';
  import Member from './Member.svelte';

  let { view }: { view: PlayersView } = $props();

  const { rations, daysOfFood: days, stocks = [], followers } = $derived(view);
  const food = $derived(stockText({ pool: 'rations', name: '', amount: rations, days })[0]);
  const stores = $derived([
    ...(view.foodOff ? [] : [[food, counted(rations, 'ration')]]),
    ...stocks.map(stockText),
  ]);
  let leaving = $state(false);
</script>

<section class="sheet stack" aria-label="The party">
  <h2 class="eyebrow">The party</h2>
  {#each view.party as member (member.id)}<Member {member} heading="h3" />{/each}
  {#if followers}<p class="muted">With {listed(followers)}</p>{/if}
</section>
{#if stores.length > 0}
  <section class="sheet" aria-label="Stores">
    <h2 class="eyebrow">Stores</h2>
    {#each stores as [headline, detail], index (index)}
      <p class="row"><strong>{headline}</strong><span class="muted push">{detail}</span></p>
    {/each}
  </section>
{/if}
{#if leaving}
  <p>The DM would have to let you in again.</p>
  <div class="row">
    <Button variant="danger" onclick={seat.leave}>Leave the table</Button>
    <Button variant="quiet" onclick={() => (leaving = false)}>Stay</Button>
  </div>
{:else}
  <Button variant="quiet" onclick={() => (leaving = true)}>Give up your seat</Button>
{/if}

<style>
  strong {
    font: 600 var(--text-lg) var(--serif);
  }
</style>
