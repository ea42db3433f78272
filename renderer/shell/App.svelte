<script lang="ts">
  import { openedCampaign } from '../campaign/current.svelte';
  import Seats from '../flows/table/Seats.svelte';
  import { ALL_SCREENS, ON_THE_SHELF } from '../navigation/contents';
  import { address } from '../navigation/router.svelte';
  import { dispatchShortcut, shortcut } from '../navigation/shortcuts.svelte';
  import { NO_EDITS, undoHere } from '../navigation/undo.svelte';
  import { storage, launch } from '../storage/storage.svelte';
  import Announcer from './Announcer.svelte';
  import AskFirst from './AskFirst.svelte';
  import Finding from './finder/Finding.svelte';
  import KeyList from './KeyList.svelte';
  import Launching from './Launching.svelte';
  import Screen from './Screen.svelte';
  import Sidebar from './Sidebar.svelte';
  import SidebarButtons from './SidebarButtons.svelte';
  import StorageNotices from './StorageNotices.svelte';

  const offered = $derived(openedCampaign() ? ALL_SCREENS : ON_THE_SHELF);
  const current = $derived(
    offered.find((name) => name.toLowerCase() === address.screen) ?? offered[0] ?? 'About',
  );
  let listingKeys = $state(false);

  shortcut({ keys: ['?'], does: 'List the keys', run: () => (listingKeys = true) });
  undoHere(() => (ON_THE_SHELF.includes(current) ? NO_EDITS : undefined));
  void launch();
</script>

<svelte:window onkeydown={dispatchShortcut} />
<svelte:head><title>{current} · Waylog</title></svelte:head>

{#if storage.launch.phase === 'ready'}
  <div class="window">
    <Sidebar {current} {offered} campaignName={storage.summary?.name}>
      <SidebarButtons onkeys={() => (listingKeys = true)} />
    </Sidebar>
    <div class="content">
      <div><StorageNotices /><Seats /></div>
      <!-- A campaign's screens start afresh whenever it is opened again. -->
      {#key ON_THE_SHELF.includes(current) || openedCampaign()}
        {#key current}<Screen name={current} />{/key}
      {/key}
    </div>
  </div>
{:else}
  <Launching />
{/if}
{#if listingKeys}<KeyList onclose={() => (listingKeys = false)} />{/if}
{#if openedCampaign()}<Finding />{/if}
<AskFirst />
<Announcer />

<style>
  .window {
    display: grid;
    grid-template: minmax(0, 1fr) / 9rem minmax(0, 1fr);
    height: 100dvh;
  }

  .content {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  @media (width < 56rem) {
    .window {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
