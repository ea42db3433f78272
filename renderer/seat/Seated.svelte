<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import MapIcon from '@lucide/svelte/icons/map';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import Users from '@lucide/svelte/icons/users';
  import type { PlayersView } from '../../src/projections/players/view';
  import type { OwnView } from '../../src/projections/seats/own';
  import type { SeatScreen } from '../../src/projections/seats/wire';
  import Notice from '../ui/elements/Notice.svelte';
  import AskedRolls from './asks/AskedRolls.svelte';
  import { seat } from './link/seat.svelte';
  import Journal from './tabs/Journal.svelte';
  import MapTab from './tabs/MapTab.svelte';
  import Member from './tabs/Member.svelte';
  import Party from './tabs/Party.svelte';
  import Today from './tabs/Today.svelte';

  let { screen, view, own }: { screen: SeatScreen; view: PlayersView; own: OwnView } = $props();

  const ICONS = { Today: Sunrise, Party: Users, Map: MapIcon, Journal: BookOpen };
  type Tab = keyof typeof ICONS;

  let picked = $state<Tab>('Today');
  let main = $state<HTMLElement>();
  const tabs = $derived((Object.keys(ICONS) as Tab[]).filter((each) => each !== 'Map' || view.map));
  const tab = $derived(tabs.includes(picked) ? picked : 'Today');
  const me = $derived(view.party.find(({ id }) => id === screen.who));
  const asked = $derived(own.rolls[0]?.ask ?? own.claim?.ask);

  $effect(() => {
    void [tab, asked];
    main?.scrollTo(0, 0);
  });
</script>

<div class="page">
  <header>
    {#if me}<Member member={me} heading="h1" />{:else}<h1>Not with the party</h1>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled from the keyboard) -->
  <main class="stack" tabindex="0" bind:this={main}>
    {#if !seat.reachable}
      <Notice tone="bad">
        The table cannot be reached. Your seat is kept, and this page keeps trying.
      </Notice>
    {:else if screen.away}
      <Notice tone="warn">The DM’s window is closed.</Notice>
    {/if}
    <AskedRolls rolls={own.rolls} />
    {#if tab === 'Today'}
      <Today {view} {own} who={screen.who} />
    {:else if tab === 'Party'}
      <Party {view} />
    {:else if tab === 'Journal'}
      <Journal diary={own.diary} date={view.date} />
    {:else if view.map}
      <MapTab map={view.map} picture={screen.picture} />
    {/if}
  </main>
  <nav aria-label="Pages">
    {#each tabs as name (name)}
      {const Icon = ICONS[name]}
      <button
        type="button"
        aria-current={name === tab ? 'page' : undefined}
        onclick={() => (picked = name)}
      >
        <Icon size={22} strokeWidth={1.6} aria-hidden="true" />
        {name}
        {#if name === 'Today' && tab !== name && own.claim}
          <span class="due" role="img" aria-label="Roles are open"></span>
        {/if}
      </button>
    {/each}
  </nav>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 34rem;
    height: 100dvh;
    margin-inline: auto;
  }

  header,
  nav {
    --ink: var(--spine-ink);
    --ink-soft: var(--spine-soft);
    --accent: var(--gilt);
    --info: var(--gilt);
    --good: var(--spine-soft);
    --warn: var(--gilt);
    --bad: var(--gilt);
    --line: var(--line-strong);
    background: var(--spine);
    color: var(--ink);
  }

  header {
    padding: var(--space-3) var(--space-4);
    border-bottom: 2px solid var(--gilt);
  }

  main {
    --gap: var(--space-4);
    position: relative;
    padding: var(--space-4);
    overflow: hidden auto;
    outline-offset: -2px;
  }

  main > :global(*) {
    flex-shrink: 0;
  }

  nav {
    display: flex;
    padding-bottom: env(safe-area-inset-bottom);
  }

  button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    min-height: 3.6rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-sm);
    outline-offset: -2px;
  }

  [aria-current] {
    box-shadow: inset 0 3px var(--gilt);
    color: var(--gilt);
  }

  .due {
    position: absolute;
    inset: 0.5rem auto auto calc(50% + 0.8rem);
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--gilt);
  }
</style>
