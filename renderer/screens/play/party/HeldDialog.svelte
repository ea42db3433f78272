<script lang="ts">
  import type { HouseRole } from '../../../../src/model/rulebook/house-role';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import Holders from '../../../parts/choices/Holders.svelte';
  import { FormDialog, keepDraft } from '../../../ui';

  let { roles, onclose }: { roles: readonly HouseRole[]; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const held = keepDraft(
    'held',
    () => Object.fromEntries(roles.map(({ id }) => [id, campaign.state.held?.[id] ?? []])),
    { about: () => roles.map(({ id }) => id) },
  );
</script>

<FormDialog
  draft={held}
  title="Who holds each role"
  action="Save"
  onsubmit={() => campaign.give({ type: 'HoldRoles', held })}
  {onclose}
>
  {#each roles as { id, name } (id)}
    <Holders party={campaign.state.party} label={name} bind:value={held[id]} />
  {/each}
</FormDialog>
