<script lang="ts">
  import Announcer from './shell/Announcer.svelte';
  import KeyList from './shell/KeyList.svelte';
  import { address } from './shell/router.svelte';
  import Screen from './shell/Screen.svelte';
  import { CONTENTS, SCREENS } from './shell/screens';
  import { dispatchShortcut, shortcut } from './shell/shortcuts.svelte';
  import Spine from './shell/Spine.svelte';
  import Tools from './shell/Tools.svelte';

  const offered = Object.values(CONTENTS)
    .flat()
    .filter((name) => name in SCREENS);
  const current = $derived(
    offered.find((name) => name.toLowerCase() === address.screen) ?? offered[0] ?? 'About',
  );
  let listingKeys = $state(false);

  shortcut({ keys: ['?'], does: 'List the keys', run: () => (listingKeys = true) });
</script>

<svelte:window onkeydown={dispatchShortcut} />
<svelte:head><title>{current} · Waylog</title></svelte:head>

<div class="book">
  <Spine {current} {offered}>
    <Tools onkeys={() => (listingKeys = true)} />
  </Spine>
  {#key current}<Screen name={current} />{/key}
</div>
{#if listingKeys}<KeyList onclose={() => (listingKeys = false)} />{/if}
<Announcer />

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) / 9rem minmax(0, 1fr);
    height: 100dvh;
  }

  @media (width < 56rem) {
    .book {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
