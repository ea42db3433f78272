<script lang="ts">
  import { ruleSet } from '../../../../src/campaign/registry';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { FormDialog, keepDraft, NumberField, Select } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { journey } = campaign.state;
  const roleDcs = journey?.roleDcs ?? {};
  const roles = journey ? ruleSet(journey.rules).roles : [];
  const draft = keepDraft(
    'role-dc',
    () => ({ role: roles[0]?.id ?? '', dcs: roleDcs as Partial<typeof roleDcs> }),
    { about: () => campaign.state.journeys },
  );
  const { role } = $derived(draft);
</script>

<FormDialog
  {draft}
  title="Set a DC for a role"
  action="Set DC"
  onsubmit={() => campaign.give({ type: 'SetRoleDc', role, dc: draft.dcs[role] ?? null })}
  {onclose}
>
  <Select
    label="Role"
    name="role"
    options={roles.map(({ id, name }) => ({
      value: id,
      label: id in roleDcs ? `${name} (DC ${roleDcs[id]})` : name,
    }))}
    bind:value={draft.role}
  />
  <NumberField
    label="DC"
    name="dc"
    hint="It holds for the rest of this journey. Leave it empty to go back to the usual DC."
    bind:value={draft.dcs[role]}
  />
</FormDialog>
