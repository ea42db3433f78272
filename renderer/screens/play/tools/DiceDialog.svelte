<script lang="ts">
  import { adventurers, idsOf } from '../../../../src/model/party/character';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Button, Checkbox, FormDialog } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const rollers = adventurers(campaign.state.party);
  const real = $state(rollers.map(({ dice }) => dice === 'real'));

  async function save(): Promise<void> {
    const switching = rollers.filter(({ dice }, index) => real[index] !== (dice === 'real'));
    const from = (dice: string): string[] => idsOf(switching.filter((who) => who.dice === dice));
    if (switching.length === 0) return;
    await campaign.give({ type: 'SetDice', real: from('app'), app: from('real') });
  }
</script>

<FormDialog title="Who rolls real dice?" action="Save" onsubmit={save} {onclose}>
  <p>Play stops for their rolls, and you type what fell. The app rolls for the others.</p>
  <div class="columns">
    {#each rollers as { id, name }, index (id)}
      <Checkbox label={name} bind:checked={real[index]} />
    {/each}
  </div>
  <div class="row">
    <Button small onclick={() => real.fill(true)}>Everybody</Button>
    <Button small onclick={() => real.fill(false)}>Nobody</Button>
  </div>
</FormDialog>
