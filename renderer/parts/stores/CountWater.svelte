<!-- @component Whether the next journey under these rules counts water, unless its rulebook has decided. -->
<script lang="ts">
  import { comingRules } from '../../../src/engine/state/rulebooks';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, formState } from '../../ui';

  let { rules }: { rules: string } = $props();

  const campaign = currentCampaign();
  const form = formState();
  const coming = $derived(comingRules(campaign.state, rules));

  function count(water = false): void {
    const settings = { ...campaign.state.settings, water };
    void form.run(() => campaign.give({ type: 'ChangeSettings', settings }));
  }
</script>

<Checkbox
  label="Count water"
  refusal={form.message}
  disabled={coming.rulebook?.settings?.water !== undefined || isOff(coming, 'food')}
  bind:checked={() => coming.settings.water === true, count}
/>
