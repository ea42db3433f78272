<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FlameKindling from '@lucide/svelte/icons/flame-kindling';
  import Awaited from '../parts/players/Awaited.svelte';
  import ContestCard from '../parts/players/ContestCard.svelte';
  import PartyMap from '../parts/players/PartyMap.svelte';
  import Empty from '../ui/elements/Empty.svelte';
  import Board from './Board.svelte';
  import Company from './Company.svelte';
  import FullScreen from './FullScreen.svelte';
  import Masthead from './Masthead.svelte';
  import Met from './Met.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import Rolls from './Rolls.svelte';
  import { watchDm } from './watching.svelte';

  const [BESIDE_A_MAP, BESIDE_FOG] = [3, 2];
  const dm = watchDm();
  const view = $derived(dm.view);
</script>

<main>
  {#if view}
    <Masthead {view} />
    {#if view.aloud}<ReadAloud aloud={view.aloud} />{/if}
    {#if view.contest}<ContestCard contest={view.contest} />{/if}
    {#if view.board && !view.aloud}<Board board={view.board} />{/if}
    {#if view.awaited}<Awaited rolls={view.awaited} />{/if}
    <div class="spread" hidden={view.aloud?.long}>
      <Company party={view.party} />
      <div class={['side', { exploring: view.map?.fog }]}>
        {#if view.map}<PartyMap map={view.map} source={dm.picture} />{/if}
        <Rolls
          rolls={view.map
            ? view.rolls.slice(0, view.map.fog ? BESIDE_FOG : BESIDE_A_MAP)
            : view.rolls}
          traits={view.map ? view.traits?.slice(0, 1) : view.traits}
        />
      </div>
    </div>
    {#if view.met.length > 0}<Met pages={view.met} portraits={dm.portraits} />{/if}
  {:else}
    <h1 class="visually-hidden">The players’ window</h1>
    <div class="interval" role="status">
      {#if view === null}
        <Empty title="No campaign is open" icon={BookOpen}>
          The party will appear here when the DM opens one.
        </Empty>
      {:else}
        <Empty title="The DM’s window is closed" icon={FlameKindling}>
          This one will carry on by itself when Waylog is open again.
        </Empty>
      {/if}
    </div>
  {/if}
  <FullScreen />
</main>

<style>
  /* Every size follows the window, so a larger screen shows the same page, larger. */
  :global(html) {
    font-size: max(10px, min(100vw / 64, 100vh / 36));
  }

  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100dvh;
    padding: var(--space-3) var(--space-5);
    border-inline-start: var(--space-3) solid var(--spine);
  }

  .spread:not([hidden]) {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: var(--space-5);
    min-height: 0;
  }

  .side {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .exploring {
    grid-template-rows: minmax(0, 1fr) 7rem;
  }

  /* Held back for a moment, so that a reload does not flash it at the table. */
  .interval {
    margin: auto;
    animation: held 0.8s step-end;
  }

  .interval :global(svg) {
    width: 2.5rem;
    height: 2.5rem;
  }

  @keyframes held {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }

  @media (aspect-ratio < 1) {
    :global(html) {
      font-size: max(10px, min(100vw / 44, 100vh / 60));
    }

    .spread:not([hidden]) {
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    }
  }
</style>
