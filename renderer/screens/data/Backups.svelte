<script lang="ts">
  import { format } from 'date-fns';
  import prettyBytes from 'pretty-bytes';
  import { onMount } from 'svelte';
  import type { Backup } from '../../../src/log/copies/folder';
  import { backUpCampaign, storage } from '../../storage/storage.svelte';
  import { Button, Card, FormDialog, formState, Notice, toast } from '../../ui';

  let { id, onmade }: { id: string; onmade: () => void } = $props();

  const work = formState();
  let backups = $state.raw<Backup[]>();
  let restoring = $state<number>();

  const when = (at: number): string => format(at, 'EEE d MMM y, HH:mm:ss');

  async function list(): Promise<void> {
    backups = await storage.library.backups(id);
  }

  async function backUp(): Promise<void> {
    if (!(await backUpCampaign(id))) return;
    await list();
    onmade();
    toast('Backed up.');
  }

  async function restore(at: number): Promise<void> {
    const from = id;
    const restored = await storage.library.restore(from, at);
    backups = await storage.library.backups(from);
    toast(
      restored.id === from
        ? `Restored to ${when(at)}.`
        : `That backup holds different play, so it is now the campaign “${restored.name}”.`,
    );
  }

  onMount(() => void work.run(list));
</script>

<Card title="Backups">
  {#snippet actions()}
    <Button onclick={() => work.run(backUp)}>Back up now</Button>
  {/snippet}
  <p>
    One is made for each hour that you play. Waylog keeps the latest ten, and the last of each of
    twelve months. They share one copy of each picture.
  </p>
  {#if work.message}<Notice tone="bad">{work.message}</Notice>{/if}
  {#if backups?.length === 0}
    <p class="muted">None yet. The first is made with your next action, or make one now.</p>
  {:else if backups}
    <table>
      <thead>
        <tr>
          <th>Made</th>
          <th class="numeric">Size</th>
          <th><span class="visually-hidden">Action</span></th>
        </tr>
      </thead>
      <tbody>
        {#each backups as { at, bytes } (at)}
          <tr>
            <td>{when(at)}</td>
            <td class="numeric">{prettyBytes(bytes)}</td>
            <td class="numeric">
              <Button small aria-label="Restore {when(at)}" onclick={() => (restoring = at)}>
                Restore
              </Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Card>

{#if restoring}
  {const at = $derived(restoring)}
  <FormDialog
    draft={null}
    title="Restore this backup?"
    action="Save the present and restore"
    onsubmit={() => restore(at)}
    onclose={() => (restoring = undefined)}
  >
    <p>The campaign will stand where it did on <strong>{when(at)}</strong>, and keep its name.</p>
    <p>Nothing is erased. The present is backed up first, and Undo brings it back.</p>
  </FormDialog>
{/if}
