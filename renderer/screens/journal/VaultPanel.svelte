<!-- @component Writes the whole campaign into a folder of linked pages, or into a zip of them. -->
<script lang="ts">
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import type { Remote } from 'comlink';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { reportText } from '../../../src/projections/vault/report-words';
  import type { VaultReport } from '../../../src/projections/vault/vault';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { allSaved } from '../../parts/passages/saving';
  import { host } from '../../storage/host/host';
  import { lend, type LentLog } from '../../storage/db/lent-log';
  import { Button, Dialog, formState, Notice, Progress, saveFile, toast } from '../../ui';
  import { inThread } from '../../ui/browser/threads';
  import type { VaultChoices, VaultWriter } from './vault-worker';
  import VaultWorker from './vault-worker?worker';

  let { audience, dice }: { audience: Audience; dice: boolean } = $props();

  const campaign = currentCampaign();
  const form = formState();

  let folder = $state<string | null>(null);
  let canChoose = $state(false);
  let share = $state(0);
  let stop = new AbortController();
  let kept = $state.raw<VaultReport['kept']>([]);

  $effect(() => {
    // If the host has stopped, writing will say so.
    host.vaultFolder(campaign.summary.id, audience).then(
      (known) => ({ folder, canChoose } = known),
      () => {},
    );
  });

  async function inWorker<T>(
    job: (writer: Remote<VaultWriter>, log: LentLog, choices: VaultChoices) => Promise<T>,
  ): Promise<T> {
    // Taken before the wait, during which the DM may choose the other audience.
    const choices = { audience, dice };
    stop = new AbortController();
    share = 0;
    await allSaved(campaign);
    return inThread<VaultWriter, T>(VaultWorker, (it) => job(it, lend(campaign.log), choices), {
      signal: stop.signal,
      progress: (done) => (share = done),
    });
  }

  async function write(anew: boolean): Promise<void> {
    const report = await inWorker((it, log, choices) => it.write(log, choices, anew));
    if (!report) return;
    ({ folder, kept } = report);
    toast(`The vault is up to date. ${reportText(report)}`);
  }

  async function zip(): Promise<void> {
    const name = `${audience === 'dm' ? 'DM - ' : ''}Vault - ${campaign.summary.name}`;
    saveFile(name, 'zip', await inWorker((it, log, choices) => it.zip(log, choices)));
  }

  function run(action: () => Promise<void>): Promise<unknown> {
    return form.run(() =>
      action().catch((error) => {
        if (error !== stop.signal.reason) throw error;
      }),
    );
  }
</script>

<section class="stack" aria-label="Vault">
  <Button icon={FolderSync} onclick={() => run(() => write(false))}>
    Write the {audience === 'dm' ? 'DM’s' : 'players’'} vault
  </Button>
  {#if form.busy && share < 1}
    <Progress label="Writing the pages" value={share} oncancel={() => stop.abort()} />
  {:else if form.busy}
    <Progress label="Saving the pages" />
  {/if}
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
  <small class="muted">
    {#if folder}
      In <span class="path">{folder}</span>
    {:else}
      The whole campaign as linked pages, for Obsidian.
    {/if}
  </small>
  <div class="row">
    <Button small variant="quiet" onclick={() => run(zip)}>As a zip</Button>
    {#if folder && (canChoose || form.message)}
      <Button small variant="quiet" onclick={() => run(() => write(true))}>
        {canChoose ? 'Another folder…' : 'Use Waylog’s folder'}
      </Button>
    {/if}
  </div>
  {#if folder && !canChoose}
    <details>
      <summary>Another folder</summary>
      <small class="muted">
        A page in a browser may not name a folder. Run
        <code>waylog journal FILE --for {audience} --vault FOLDER --remember</code>
        once, on this campaign’s file, and this button writes there.
      </small>
    </details>
  {/if}
</section>

{#if kept.length > 0}
  <Dialog title="Left as you had changed it" size="medium" onclose={() => (kept = [])}>
    <p>
      The rest of the vault is up to date. To have Waylog’s version of a passage again, delete it
      with the marks above and below it, and write the vault again.
    </p>
    <ul>
      {#each kept as { path, what }, index (index)}<li><strong>{path}</strong>: {what}</li>{/each}
    </ul>
  </Dialog>
{/if}

<style>
  section {
    --gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .path,
  code {
    overflow-wrap: anywhere;
  }

  summary {
    font-size: var(--text-sm);
  }
</style>
