<!-- @component Writes the whole campaign into a folder of linked pages, or into a zip of them. -->
<script lang="ts">
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import { zipSync } from 'fflate';
  import type { Entry } from '../../../src/campaign/entry';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { EMPTY_FOLDER, vaultChanges } from '../../../src/projections/vault/changes';
  import { draftVault, withPictures } from '../../../src/projections/vault/pages';
  import { reportText } from '../../../src/projections/vault/report-words';
  import type { Vault, VaultReport } from '../../../src/projections/vault/vault';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { host } from '../../storage/host';
  import { Button, Dialog, formState, Notice, Progress, saveFile, toast } from '../../ui';
  import { sliceBySlice } from '../../ui/browser/slices';

  interface Props {
    entries: readonly Entry[] | null;
    audience: Audience;
    dice: boolean;
  }

  let { entries, audience, dice }: Props = $props();

  const campaign = currentCampaign();
  const form = formState();

  let folder = $state<string | null>(null);
  let canChoose = $state(false);
  let share = $state<number>();
  let kept = $state.raw<VaultReport['kept']>([]);

  $effect(() => {
    // If the host has stopped, writing will say so.
    host.vaultFolder(campaign.summary.id, audience).then(
      (known) => ({ folder, canChoose } = known),
      () => {},
    );
  });

  async function vault(): Promise<Vault> {
    const { summary, log } = campaign;
    const work = draftVault(summary, entries ?? [], { audience, dice, style: 'obsidian' });
    const draft = await sliceBySlice(work, { progress: (value) => (share = value) });
    return withPictures(draft, log);
  }

  async function write(anew: boolean): Promise<void> {
    const report = await host.writeVault(await vault(), anew);
    if (!report) return;
    ({ folder, kept } = report);
    toast(`The vault is up to date. ${reportText(report)}`);
  }

  async function zip(): Promise<void> {
    const written = await vault();
    const files = (await vaultChanges(written, EMPTY_FOLDER)).write;
    const name = `${written.audience === 'dm' ? 'DM - ' : ''}Vault - ${written.name}`;
    saveFile(name, 'zip', zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>);
  }

  async function run(action: () => Promise<void>): Promise<void> {
    if (await form.run(action)) share = undefined;
  }
</script>

<section class="stack" aria-label="Vault">
  <Button icon={FolderSync} disabled={!entries} onclick={() => run(() => write(false))}>
    Write the {audience === 'dm' ? 'DM’s' : 'players’'} vault
  </Button>
  {#if form.busy && share !== undefined}<Progress label="Writing the pages" value={share} />{/if}
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
  <small class="muted">
    {#if folder}
      In <span class="path">{folder}</span>
    {:else}
      The whole campaign as linked pages, for Obsidian.
    {/if}
  </small>
  <div class="row">
    <Button small variant="quiet" disabled={!entries} onclick={() => run(zip)}>As a zip</Button>
    {#if folder && (canChoose || form.message)}
      <Button small variant="quiet" disabled={!entries} onclick={() => run(() => write(true))}>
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
