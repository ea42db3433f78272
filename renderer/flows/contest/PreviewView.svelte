<script lang="ts">
  import type { Preview } from '../../../src/contest/preview';
  import { MOST_ASSUMED_DAYS } from '../../../src/contest/stepping';
  import { Notice } from '../../ui';
  import Futures from './Futures.svelte';
  import SetAsideList from './SetAsideList.svelte';

  let { preview }: { preview: Preview } = $props();
</script>

<Futures comparison={preview} titles={['As played', 'If replayed']} />
{#if preview.days.some(({ assumed }) => assumed)}
  <small class="muted">
    On a day marked “assumed” the new future asks something that was never answered. The preview
    takes the usual choice and a 10 on the d20; a replay will ask you.
  </small>
{/if}
{#if preview.cutShort}
  <Notice tone="warn">
    The preview stops after {MOST_ASSUMED_DAYS} assumed days, before it has caught up with the present.
  </Notice>
{/if}
<SetAsideList setAside={preview.setAside} naming={preview.recorded.state} />
