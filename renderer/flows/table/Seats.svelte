<!-- @component All of the table in the DM's window. A campaign that has none loads none of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { openedCampaign } from '../../campaign/current.svelte';
  import { changeTable, table } from './table.svelte';

  const campaign = $derived(openedCampaign());
  let contested = $state<number>();

  $effect(() => {
    void campaign;
    untrack(() => {
      [table.status, table.inviting, contested] = [null, false, undefined];
      // A table that cannot be resumed stays closed, and inviting the players says why.
      changeTable('open', 'resuming').catch(() => {});
    });
  });
</script>

{#key campaign}
  {#if campaign && table.status}
    {#await import('./OpenTable.svelte') then { default: OpenTable }}<OpenTable />{/await}
  {/if}
  {#if campaign && (campaign.state.challenges || contested !== undefined)}
    {#await import('./Challenges.svelte') then { default: Challenges }}
      <Challenges bind:contested />
    {/await}
  {/if}
  {#if campaign && table.inviting}
    {#await import('./InviteDialog.svelte') then { default: InviteDialog }}<InviteDialog />{/await}
  {/if}
{/key}
