<script lang="ts">
  import type { PublicMap } from '../../../src/projections/players/map';
  import PartyMap from '../../parts/players/PartyMap.svelte';
  import Button from '../../ui/elements/Button.svelte';
  import { request } from '../link/request';
  import { seat } from '../link/seat.svelte';

  let { map, picture }: { map: PublicMap; picture: string | undefined } = $props();

  // Derived, so that a new screen with the same picture fetches nothing.
  const wanted = $derived(seat.reachable && picture);
  let source = $state<string>();
  let whole = $state(false);

  $effect(() => {
    if (!wanted) return undefined;
    const stop = new AbortController();
    request('picture', seat.token ?? '', undefined, stop.signal)
      .then((response) => response.blob())
      .then((blob) => (source = URL.createObjectURL(blob)))
      // The trail is drawn without it.
      .catch(() => {});
    return () => stop.abort();
  });

  $effect(() => {
    const held = source;
    return () => held && URL.revokeObjectURL(held);
  });
</script>

<h2 class="visually-hidden">The map</h2>
<div><PartyMap {map} source={map.picture ? source : undefined} {whole} /></div>
<Button onclick={() => (whole = !whole)}>{whole ? 'Find the party' : 'See the whole map'}</Button>

<style>
  div {
    display: grid;
    flex: 1;
    min-height: 16rem;
  }
</style>
