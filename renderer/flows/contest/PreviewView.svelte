<script lang="ts">
  import { MOST_ASSUMED_DAYS } from '../../../src/contest/stepping';
  import { Button, Notice } from '../../ui';
  import Futures from './Futures.svelte';
  import type { Previewing } from './previewing.svelte';
  import SetAsideList from './SetAsideList.svelte';

  let { preview, onresume }: { preview: Previewing; onresume: () => void } = $props();

  const { shown, ready, failure, cancelled } = $derived(preview);
</script>

{#if cancelled}
  <Notice>
    The preview is cancelled. You can give a verdict without it.
    <Button small onclick={onresume}>Show both futures</Button>
  </Notice>
{/if}
{#if failure}
  <Notice tone="bad">{failure}</Notice>
{:else if shown}
  <div class="stack" aria-busy={!ready && !cancelled}>
    <Futures comparison={shown} titles={['As played', 'If replayed']} />
    {#if shown.anyAssumed}
      <small class="muted">
        On a day marked “assumed” the new future asks something that was never answered. The preview
        takes the usual choice and a 10 on the d20; a replay will ask you.
      </small>
    {/if}
    {#if ready?.cutShort}
      <Notice tone="warn">
        The preview stops after {MOST_ASSUMED_DAYS} assumed days, before it has caught up with the present.
      </Notice>
    {/if}
    <SetAsideList setAside={shown.setAside} />
  </div>
{:else if !cancelled}
  <p class="muted">Working out both futures…</p>
{/if}
