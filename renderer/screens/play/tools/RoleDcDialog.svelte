<script lang="ts">
  import { ruleSet } from '../../../../src/campaign/registry';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, NumberField, Select } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { journey } = campaign.state;
  const roleDcs = journey?.roleDcs ?? {};
  const roles = journey ? ruleSet(journey.rules).roles : [];
  let role = $state(roles[0]?.id ?? '');
  let dc = $derived(roleDcs[role]);
</script>

<FormDialog
  title="Set a DC for a role"
  action="Set DC"
  onsubmit={() => campaign.give({ type: 'SetRoleDc', role, dc: dc ?? null })}
  {onclose}
>
  <Select
    label="Role"
    name="role"
    options={roles.map(({ id, name }) => ({
      value: id,
      label: id in roleDcs ? `${name} (DC ${roleDcs[id]})` : name,
    }))}
    bind:value={role}
  />
  <NumberField
    label="DC"
    name="dc"
    hint="It holds for the rest of this journey. Leave it empty to go back to the usual DC."
    bind:value={dc}
  />
</FormDialog>
