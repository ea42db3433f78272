<!-- @component The rations and, where the party has them, its water, supplies and followers. -->
<script lang="ts">
  import Droplet from '@lucide/svelte/icons/droplet';
  import Wheat from '@lucide/svelte/icons/wheat';
  import { counted, listedNames } from '../../../../src/base/phrases';
  import { shortfalls } from '../../../../src/campaign/queries/prospect';
  import { amountText, stocksOf, stockText } from '../../../../src/campaign/queries/stock';
  import type { State } from '../../../../src/engine/state/state';
  import { mouths } from '../../../../src/model/party/character';
  import { isOff } from '../../../../src/model/rulebook/rulebook';
  import Staple from './Staple.svelte';

  let { state }: { state: State } = $props();

  const [rations, ...stocks] = $derived(stocksOf(state));
  const water = $derived(stocks.find(({ pool }) => pool === 'water'));
  const { unfed, dryIn } = $derived(shortfalls(state));
</script>

{#if !isOff(state.journey ?? {}, 'food')}
  <Staple
    icon={Wheat}
    text={mouths(state.party).length > 0
      ? stockText(rations)
      : ['Nobody to feed', amountText(rations)]}
    warning={unfed > 0 && `${counted(unfed, 'day')} short`}
  />
{/if}
{#if water}
  <Staple
    icon={Droplet}
    text={stockText(water)}
    warning={dryIn !== null && (dryIn === 0 ? 'Too little' : `Dry in ${counted(dryIn, 'day')}`)}
  />
{/if}
{#if stocks.length > (water ? 1 : 0) || state.followers?.length}
  <ul class="plain row" aria-label="Supplies and followers">
    {#each stocks.filter((stock) => stock !== water) as stock (stock.pool)}
      {const text = $derived(stockText(stock))}
      <li class="tag" data-tone={stock.days === 0 ? 'warn' : undefined} title={text[1]}>
        <bdi class="truncate">{text[0]}</bdi>
      </li>
    {/each}
    {#if state.followers?.length}
      {const names = $derived(listedNames(state.followers))}
      <li class="tag" title={names}><bdi class="truncate">With {names}</bdi></li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    --gap: 2px var(--space-1);
    padding-top: var(--space-1);
  }

  li {
    max-width: 100%;
  }
</style>
