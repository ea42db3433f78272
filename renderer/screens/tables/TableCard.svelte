<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { usesOf } from '../../../src/campaign/queries/table-uses';
  import { seededDice } from '../../../src/model/dice/seeded';
  import { drawFromTable, type Draw } from '../../../src/model/tables/draw';
  import type { Table } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { announce, Button, Card, Die, formState, Notice, toast } from '../../ui';
  import TableRows from './TableRows.svelte';
  import TableWarnings from './TableWarnings.svelte';

  /** More dice than these would crowd out the encounter. */
  const DICE_SHOWN = 8;

  let { table, onedit }: { table: Table; onedit: () => void } = $props();

  const campaign = currentCampaign();
  const removing = formState();
  let trial = $state.raw<Draw & { dice: { sides: number; face: number }[] }>();

  const uses = $derived(usesOf(table.name, campaign.state));
  const users = $derived(
    [...uses.journeys, ...uses.routes, ...uses.tables].map(({ name }) => name),
  );

  function tryRoll(): void {
    const roll = seededDice(crypto.randomUUID(), table.name, 0);
    const dice: { sides: number; face: number }[] = [];
    const draw = drawFromTable(campaign.state.tables, table.name, (sides) => {
      const face = roll(sides);
      dice.push({ sides, face });
      return face;
    });
    trial = { ...draw, dice: dice.slice(0, DICE_SHOWN) };
    announce(draw.text);
  }

  async function remove(): Promise<void> {
    const { name } = table;
    await campaign.give({ type: 'RemoveTable', name });
    toast(`“${name}” is removed. Undo brings it back.`);
  }
</script>

<Card title={table.name}>
  {#snippet actions()}
    <Button variant="primary" icon={Dices} repeats onclick={tryRoll}>Try a roll</Button>
    <Button icon={Pencil} onclick={onedit}>Edit</Button>
    <Button variant="quiet" icon={Trash} onclick={() => removing.run(remove)}>Remove</Button>
  {/snippet}

  {#if removing.message}<Notice tone="bad">{removing.message}</Notice>{/if}
  {#if trial}
    <figure class="row" aria-label="Trial roll">
      {#each trial.dice as die, index (index)}<Die {...die} size={index ? 28 : 40} />{/each}
      <p dir="auto">{trial.text}</p>
      <small class="muted">Not logged</small>
    </figure>
  {/if}
  <TableWarnings {table} />
  <TableRows {table} drawn={trial?.row} />
  {#if users.length > 0}<small class="muted">Used by {[...new Set(users)].join(', ')}.</small>{/if}
</Card>

<style>
  figure {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  p {
    flex: 1 1 14rem;
    min-width: 0;
    font: italic var(--text-lg) / 1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
