<script lang="ts">
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import { isLost } from '../../../src/model/hex/exploration';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { Checkbox, FormDialog, keepDraft, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const exploring = $derived(campaign.state.journey?.exploring);
  const lost = $derived(!!exploring && isLost(exploring));
  const draft = keepDraft('end-exploration', () => ({ reason: '', told: false, route: false }));

  async function end(): Promise<void> {
    const { reason, told, route } = draft;
    const telling: CommandInput[] = lost && told ? [{ type: 'MoveParty', told }] : [];
    await campaign.give(...telling, { type: 'EndExploration', reason: reason.trim() || undefined });
    if (route) goTo('plan');
  }
</script>

<FormDialog {draft} title="End the exploration" action="End it" onsubmit={end} {onclose}>
  <p class="muted">The trail stays on the map, and the next exploration sets out from here.</p>
  <TextField label="Reason (optional)" name="reason" bind:value={draft.reason} />
  {#if lost}
    <Checkbox
      label="Tell the party where it is"
      hint="Otherwise it stays lost."
      bind:checked={draft.told}
    />
  {/if}
  <Checkbox label="Go on along a route" bind:checked={draft.route} />
</FormDialog>
