<script lang="ts">
  import { storage } from '../../storage/storage.svelte';
  import { Button, Dialog, FilePicker, Progress, toast } from '../../ui';

  let importing = $state<{ name: string; share: number; stop: AbortController }>();

  async function take(file: File): Promise<void> {
    const stop = new AbortController();
    importing = { name: file.name, share: 0, stop };
    const progress = (share: number): unknown => importing && (importing.share = share);
    try {
      const { name } = await storage.library.import(file, { signal: stop.signal, progress });
      toast(`Imported “${name}”.`);
    } catch (error) {
      if (error !== stop.signal.reason) throw error;
      toast('The import was cancelled. Nothing has changed.');
    } finally {
      importing = undefined;
    }
  }
</script>

<FilePicker label="Import a campaign" accept=".jsonl" onpick={take} />

{#if importing}
  {const { name, share, stop } = $derived(importing)}
  <Dialog title="Importing a campaign" onclose={() => stop.abort()}>
    {#if share < 1}
      <Progress label="Reading {name}" value={share} />
    {:else}
      <Progress label="Storing both copies" />
    {/if}
    <div><Button disabled={share === 1} onclick={() => stop.abort()}>Cancel</Button></div>
  </Dialog>
{/if}
