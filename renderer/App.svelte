<script lang="ts">
  import { openedCampaign } from './campaign/current.svelte';
  import { desk, launch } from './campaigns/desk.svelte';
  import Launching from './campaigns/Launching.svelte';
  import StorageNews from './campaigns/StorageNews.svelte';
  import Announcer from './shell/Announcer.svelte';
  import KeyList from './shell/KeyList.svelte';
  import { address } from './shell/router.svelte';
  import Screen from './shell/Screen.svelte';
  import { CONTENTS, type ScreenName } from './shell/screens';
  import { dispatchShortcut, shortcut } from './shell/shortcuts.svelte';
  import Spine from './shell/Spine.svelte';
  import SpineButtons from './shell/SpineButtons.svelte';

  const shelf: readonly ScreenName[] = CONTENTS['The shelf'];
  const offered = $derived(openedCampaign() ? Object.values(CONTENTS).flat() : shelf);
  const current = $derived(
    offered.find((name) => name.toLowerCase() === address.screen) ?? offered[0] ?? 'About',
  );
  let listingKeys = $state(false);

  shortcut({ keys: ['?'], does: 'List the keys', run: () => (listingKeys = true) });
  void launch();
</script>

<svelte:window onkeydown={dispatchShortcut} />
<svelte:head><title>{current} · Waylog</title></svelte:head>

{#if desk.launch.phase === 'ready'}
  <div class="book">
    <Spine {current} {offered} campaignName={desk.summary?.name}>
      <SpineButtons onkeys={() => (listingKeys = true)} />
    </Spine>
    <div class="leaf">
      <StorageNews />
      <!-- A campaign's screens start afresh whenever it is opened again. -->
      {#key shelf.includes(current) || openedCampaign()}
        {#key current}<Screen name={current} />{/key}
      {/key}
    </div>
  </div>
{:else}
  <Launching />
{/if}
{#if listingKeys}<KeyList onclose={() => (listingKeys = false)} />{/if}
<Announcer />

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) / 9rem minmax(0, 1fr);
    height: 100dvh;
  }

  .leaf {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  @media (width < 56rem) {
    .book {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
