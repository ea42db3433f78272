<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Strikethrough from '@lucide/svelte/icons/strikethrough';
  import { listed } from '../../../src/base/phrases';
  import { datesText } from '../../../src/model/calendar/reckoning';
  import type { RecordedJourney } from '../../../src/model/world/past';
  import { currentCampaign } from '../../campaign/current.svelte';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import RecordJourneyDialog from '../../parts/world/RecordJourneyDialog.svelte';
  import { Button, formState, Notice, toast } from '../../ui';

  let { journey, onstruck }: { journey: RecordedJourney; onstruck: () => void } = $props();

  const campaign = currentCampaign();
  const striking = formState();
  const { number, name, from, to, who, account, secrets } = $derived(journey);
  let editing = $state(false);

  async function strike(): Promise<void> {
    await campaign.give({ type: 'StrikeJourney', number });
    toast('The journey is struck out. Undo brings it back.');
    onstruck();
  }
</script>

<section aria-label={name}>
  <h3><bdi>{name}</bdi></h3>
  <small class="muted">
    {[datesText(campaign.state.reckoning, from, to), listed(who.map(campaign.name))]
      .filter(Boolean)
      .join(' · ')}
  </small>
  <div class="words"><WrittenText writing={account} /></div>
  {#if secrets.text}<div class="words">
      <span class="tag">Private</span>
      <WrittenText writing={secrets} />
    </div>{/if}
  <div class="row">
    <span class="tag">Recorded, not played</span>
    <span class="push">
      <Button
        variant="quiet"
        small
        icon={Pencil}
        label="Edit the journey"
        onclick={() => (editing = true)}
      />
      <Button
        variant="quiet"
        small
        icon={Strikethrough}
        label="Strike the journey out"
        onclick={() => striking.run(strike)}
      />
    </span>
  </div>
</section>
{#if striking.message}<Notice tone="bad">{striking.message}</Notice>{/if}
{#if editing}<RecordJourneyDialog {journey} onclose={() => (editing = false)} />{/if}

<style>
  section {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--accent);
  }

  .words {
    margin-top: var(--space-1);
    font: var(--text-md) / 1.3 var(--serif);
  }
</style>
