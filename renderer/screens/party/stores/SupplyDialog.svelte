<script lang="ts">
  import { z } from 'zod';
  import { checked } from '../../../../src/base/fields';
  import { amountIn } from '../../../../src/engine/stores/pools';
  import { amountField, tidyAmount, type Supply } from '../../../../src/model/party/stores';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import {
    Button,
    Checkbox,
    FormDialog,
    keepDraft,
    NumberField,
    Select,
    TextField,
  } from '../../../ui';

  /** Without a supply, it is for a new one. */
  let { supply, onclose }: { supply?: Supply; onclose: () => void } = $props();

  type Typed = Pick<Supply, 'name' | 'per'> & { money: boolean; use?: number; amount?: number };

  const USUAL: Typed[] = [
    { name: 'Gold', use: undefined, per: 'day', money: true },
    { name: 'Torches', use: 2, per: 'day', money: false },
    { name: 'Fodder', use: 1, per: 'animal', money: false },
    { name: 'Insect salve', use: 1, per: 'head', money: false },
  ];
  const PER = [
    { value: 'day', label: 'In all' },
    { value: 'head', label: 'For each character' },
    { value: 'animal', label: 'For each animal' },
  ] as const;

  const campaign = currentCampaign();
  const held = $derived(supply && amountIn(campaign.state, supply.id));
  const draft = keepDraft(
    'supply',
    (): Typed => ({
      name: supply?.name ?? '',
      use: supply?.use || undefined,
      per: supply?.per ?? 'day',
      money: supply?.money ?? false,
      amount: held,
    }),
    { about: () => supply?.id },
  );

  async function save(): Promise<void> {
    const { amount = 0 } = checked(z.object({ amount: amountField().optional() }), draft);
    const by = tidyAmount(amount - (held ?? 0));
    const saving = { type: 'SaveSupply', id: supply?.id, supply: $state.snapshot(draft) } as const;
    if (!supply) return campaign.give({ ...saving, amount });
    const correction = { type: 'Correct', why: 'ruling', pools: { [supply.id]: by } } as const;
    return campaign.give(saving, ...(by === 0 ? [] : [correction]));
  }
</script>

<FormDialog
  {draft}
  title={supply ? supply.name : 'Another supply'}
  action="Save"
  onsubmit={save}
  {onclose}
>
  <div class="pair">
    <TextField label="Name" name="name" bind:value={draft.name} />
    <NumberField label="Amount" name="amount" placeholder="0" bind:value={draft.amount} />
  </div>
  {#if !supply}
    <div class="row" role="group" aria-label="Usual supplies">
      {#each USUAL as usual (usual.name)}
        <Button small onclick={() => Object.assign(draft, usual)}>{usual.name}</Button>
      {/each}
    </div>
  {/if}
  <div class="pair">
    <NumberField
      label="Used each day of a journey"
      name="use"
      placeholder="none"
      bind:value={draft.use}
    />
    <Select label="Counted" name="per" options={PER} bind:value={draft.per} />
  </div>
  <Checkbox
    label="This is the party’s money"
    name="money"
    hint="Wages and the price of a restock are paid from it."
    bind:checked={draft.money}
  />
</FormDialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-2);
  }

  .row {
    --gap: var(--space-1);
  }
</style>
