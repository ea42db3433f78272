<script lang="ts">
  import { rememberDc } from '../../../../src/campaign/queries/remember-dc';
  import { ruleSet } from '../../../../src/campaign/registry';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, NumberField, Select } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const { journey } = campaign.state;
  const roleDcs = journey?.roleDcs ?? {};
  const roles = journey ? ruleSet(journey.rules).roles : [];
  const draft = keepDraft(
    'role-dc',
    () => ({ role: roles[0]?.id ?? '', dcs: roleDcs as Partial<typeof roleDcs>, remember: false }),
    { about: () => campaign.state.journeys },
  );
  const { role } = $derived(draft);

  function set(): Promise<void> {
    const dc = draft.dcs[role] ?? null;
    const remembered = draft.remember ? rememberDc(campaign.state, role, dc) : [];
    return campaign.give({ type: 'SetRoleDc', role, dc }, ...remembered);
  }
</script>

<FormDialog {draft} title="Set a DC for a role" action="Set DC" onsubmit={set} {onclose}>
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
  <Checkbox
    label="Keep it for later journeys"
    hint="It goes into their rulebook."
    bind:checked={draft.remember}
  />
</FormDialog>
