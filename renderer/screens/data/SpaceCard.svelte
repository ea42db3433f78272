<!-- @component What takes the room in the data folder, and the two parts that can be emptied. -->
<script lang="ts">
  import prettyBytes from 'pretty-bytes';
  import { counted } from '../../../src/base/phrases';
  import type { Space } from '../../../src/log/copies/folder';
  import { spaceUsed } from '../../../src/log/copies/space';
  import { host } from '../../storage/host/host';
  import { reasonOf } from '../../storage/host/reason';
  import { askToEmptyBin, askToEmptySetAside } from '../../storage/space';
  import { storage } from '../../storage/storage.svelte';
  import { Button, Card, formState, Notice } from '../../ui';

  const work = formState();
  let space = $state.raw<Space>();
  let fault = $state<string>();

  const used = $derived(space && spaceUsed(space, storage.summaries));
  const binned = $derived(storage.summaries.filter(({ binned }) => binned).length);
  const message = $derived(work.message ?? fault);

  export async function measure(): Promise<void> {
    try {
      [space, fault] = [await host.space(), undefined];
    } catch (error) {
      fault = reasonOf(error);
    }
  }

  // Whatever changes a campaign may also have backed it up or set a file aside.
  $effect(() => void (storage.summaries && measure()));
</script>

{#snippet part(name: string, bytes: number, detail: string, empty?: () => Promise<void>)}
  <li>
    <span class="name truncate" dir="auto" title={name}>{name}</span>
    <span class="numeric">{prettyBytes(bytes)}</span>
    <span class="bar" style:--share="{(100 * bytes) / (used?.total || 1)}%"></span>
    <small class="muted">{detail}</small>
    {#if empty}
      <Button
        small
        aria-label="Empty {name.toLowerCase()}"
        onclick={() => work.run(() => empty().finally(measure))}
      >
        Empty…
      </Button>
    {/if}
  </li>
{/snippet}

<Card title="What takes the space">
  {#snippet actions()}
    {#if used}<span class="muted">{prettyBytes(used.total)} in all</span>{/if}
  {/snippet}
  {#if message}<Notice tone="bad">{message}</Notice>{/if}
  {#if space && used}
    {const aside = $derived(space.setAside.length)}
    <ul class="plain stack">
      {#each used.kept as { id, name, bytes, file, backups, pictures } (id)}
        {const shared = $derived(pictures ? `, and their pictures ${prettyBytes(pictures)}` : '')}
        {@render part(
          name,
          bytes,
          `Its file ${prettyBytes(file)}, its backups ${prettyBytes(backups)}${shared}`,
        )}
      {/each}
      {#if binned > 0}
        {@render part(
          'The bin',
          used.bin,
          `${counted(binned, 'deleted campaign')}, with backups`,
          askToEmptyBin,
        )}
      {/if}
      {#if aside > 0}
        {@render part(
          'Set-aside',
          used.setAside,
          `${counted(aside, 'file')} that Waylog replaced or took in`,
          askToEmptySetAside,
        )}
      {/if}
      {#if used.unopened > 0}
        {@render part('Other files', used.unopened, 'Of campaigns that are not on the shelf')}
      {/if}
    </ul>
  {/if}
</Card>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  .name {
    font: 500 1.125rem var(--serif);
  }

  .bar {
    grid-column: 1 / -1;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--accent) var(--share), var(--line) 0);
  }

  small:last-child {
    grid-column: 1 / -1;
  }
</style>
