<script lang="ts">
  import { adventurers, idsOf, type Character } from '../../../../src/model/party/character';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Button, Checkbox, FormDialog, keepDraft } from '../../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const rollers = adventurers(campaign.state.party);
  const everybody = (real: (who: Character) => boolean): Record<string, boolean> =>
    Object.fromEntries(rollers.map((who) => [who.id, real(who)]));
  const real = keepDraft('real-dice', () => everybody(({ dice }) => dice === 'real'));

  async function save(): Promise<void> {
    const switching = rollers.filter(({ id, dice }) => real[id] !== (dice === 'real'));
    const from = (dice: string): string[] => idsOf(switching.filter((who) => who.dice === dice));
    if (switching.length === 0) return;
    await campaign.give({ type: 'SetDice', real: from('app'), app: from('real') });
  }
</script>

<FormDialog draft={real} title="Who rolls real dice?" action="Save" onsubmit={save} {onclose}>
  <p>Play stops for their rolls, and you type what fell. The app rolls for the others.</p>
  <div class="columns">
    {#each rollers as { id, name } (id)}
      <Checkbox label={name} bind:checked={real[id]} />
    {/each}
  </div>
  <div class="row">
    <Button
      small
      onclick={() =>
        Object.assign(
          real,
          everybody(() => true),
        )}
    >
      Everybody
    </Button>
    <Button
      small
      onclick={() =>
        Object.assign(
          real,
          everybody(() => false),
        )}
    >
      Nobody
    </Button>
  </div>
</FormDialog>
