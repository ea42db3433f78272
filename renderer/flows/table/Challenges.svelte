<!-- @component The players' challenges, each of which opens as a contest that is filled in. -->
<script lang="ts">
  import { refuse } from '../../../src/base/refusal';
  import { rollIn } from '../../../src/campaign/entry';
  import { challengeWords } from '../../../src/campaign/words/seat-words';
  import { ancestry } from '../../../src/log/ledger/lineage';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, formState } from '../../ui';
  import ContestDialog from '../contest/ContestDialog.svelte';

  let { contested = $bindable() }: { contested: number | undefined } = $props();

  const campaign = currentCampaign();
  const form = formState();

  async function entryOf(key: string): Promise<number> {
    for await (const run of ancestry(campaign.log, campaign.head.tip)) {
      const found = run.find((entry) => rollIn(entry)?.key === key);
      if (found) return found.n;
    }
    return refuse('That roll is no longer part of the story.');
  }
</script>

<section aria-label="Challenges" aria-live="polite">
  {#each campaign.state.challenges ?? [] as challenge (challenge.key)}
    {const { key, by } = $derived(challenge)}
    <div>
      <p class="truncate">
        <strong><bdi>{campaign.name(by)}</bdi> challenges a roll:</strong>
        <bdi>{challengeWords(challenge)}</bdi>
      </p>
      <Button small onclick={() => form.run(async () => (contested = await entryOf(key)))}>
        Open the contest
      </Button>
      <Button
        small
        variant="quiet"
        onclick={() => form.run(() => campaign.give({ type: 'DismissChallenge', key }))}
      >
        Dismiss
      </Button>
    </div>
  {/each}
  {#if form.message}<p class="refusal" role="alert">{form.message}</p>{/if}
</section>
{#if contested !== undefined}
  <ContestDialog entry={contested} onclose={() => (contested = undefined)} />
{/if}

<style>
  section {
    flex: none;
    max-height: 7rem;
    padding-inline: var(--space-4);
    overflow-y: auto;
    background: var(--warn-wash);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.125rem;
  }
</style>
