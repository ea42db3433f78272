<script lang="ts">
  import { soundWords, type Findings } from '../../../../src/verify/verify';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { reasonOf } from '../../../storage/host/reason';
  import { Button, Dialog, Notice, Progress } from '../../../ui';
  import { inThread } from '../../../ui/browser/threads';
  import FacesChart from './FacesChart.svelte';
  import type { Verifier } from './verify-worker';
  import VerifyWorker from './verify-worker?worker';

  let { onshow, onclose }: { onshow: (entry: number) => void; onclose: () => void } = $props();

  const { id } = currentCampaign().summary;
  let share = $state<number>();
  let findings = $state.raw<Findings>();
  let failure = $state<string>();

  async function check(signal: AbortSignal): Promise<void> {
    const watch = { signal, progress: (done: number) => (share = done) };
    findings = await inThread<Verifier, Findings>(VerifyWorker, (it) => it.check(id), watch);
  }

  $effect(() => {
    const checking = new AbortController();
    check(checking.signal).catch((error) => (failure = reasonOf(error)));
    return () => checking.abort();
  });
</script>

<Dialog title="Verify the dice" size="wide" {onclose}>
  <p class="muted">
    Each die that the app has rolled is worked out again from the campaign’s seed, on every branch.
    Anybody with the campaign’s file can do the same with <code>waylog verify FILE</code>.
  </p>
  <div role="status">
    {#if failure}
      <Notice tone="bad">{failure}</Notice>
    {:else if findings?.fault}
      {const { message, entry } = $derived(findings.fault)}
      <Notice tone="bad">
        {message}
        {#if entry !== undefined}
          <Button small onclick={() => onshow(entry)}>Show the entry</Button>
        {/if}
      </Notice>
    {:else if findings}
      <Notice tone="good">{soundWords(findings)}</Notice>
    {/if}
  </div>
  {#if !findings && !failure}
    <Progress label="Checking" value={share} />
  {:else if findings && !findings.fault}
    <div class="columns">
      {#each findings.spreads as spread (spread.who)}
        <FacesChart {spread} />
      {:else}
        <p>Nobody has rolled a d20 yet. Each character’s spread will be drawn here.</p>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .columns {
    --column: 22rem;
    --gap: var(--space-4) var(--space-6);
  }
</style>
