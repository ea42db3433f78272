<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { amountText, stocksOf, stockText } from '../../../src/campaign/queries/stock';
  import { amountIn } from '../../../src/engine/stores/pools';
  import { purseOf } from '../../../src/engine/stores/supplies';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const before = campaign.state;
  const purse = purseOf(before);
  const others = stocksOf(before).slice(1);
  const draft = keepDraft('restock', () => ({
    added: undefined as number | undefined,
    pools: {} as Record<string, number | undefined>,
    price: undefined as number | undefined,
    reason: '',
  }));
  const { added, price, reason } = $derived(draft);

  const rations = $derived(Math.min(Math.max(0, before.rations + (added || 0)), LIMITS.rations));
  const [food] = $derived(stocksOf({ ...before, rations }));

  async function save(): Promise<void> {
    const typed = others.flatMap(({ pool }) =>
      draft.pools[pool] === undefined ? [] : [[pool, draft.pools[pool]] as const],
    );
    const pools = typed.length > 0 ? Object.fromEntries(typed) : undefined;
    const paid = purse && price;
    const water = amountIn(before, 'water') + (pools?.water ?? 0);
    // The first water that the party takes on tells how much it has room for.
    const room =
      pools?.water && water > 0 && Number.isInteger(water) && before.waterCapacity === undefined;
    await campaign.give(...(room ? [{ type: 'SetWaterCapacity', gallons: water } as const] : []), {
      type: 'Correct',
      why: 'restock',
      reason: reason.trim() || undefined,
      rations: added ?? (pools || paid ? 0 : NaN),
      pools,
      price: paid,
    });
  }
</script>

<FormDialog
  {draft}
  title="Restock"
  action={others.length > 0 ? 'Restock' : 'Add rations'}
  onsubmit={save}
  {onclose}
>
  <NumberField
    label="Rations to add"
    name="rations"
    hint="A ration feeds one character for a day. A minus sign takes some away."
    bind:value={draft.added}
  />
  {#if others.length > 0}
    <div class="columns" style:--column="9rem">
      {#each others as stock (stock.pool)}
        <NumberField
          label="{stock.name} to add"
          name="pools.{stock.pool}"
          hint="Now {amountText(stock)}."
          bind:value={draft.pools[stock.pool]}
        />
      {/each}
      {#if purse}
        <NumberField
          label="Price, in {purse.name}"
          name="price"
          placeholder="free"
          bind:value={draft.price}
        />
      {/if}
    </div>
  {/if}
  <TextField label="Where from (optional)" name="reason" bind:value={draft.reason} />
  <p>
    The party will carry <strong>{amountText(food)}</strong>: {stockText(food)[0].toLowerCase()}.
  </p>
</FormDialog>
