<script lang="ts">
  import Button from '../ui/elements/Button.svelte';
  import Cover from './Cover.svelte';
  import { seat } from './link/seat.svelte';
  import Lobby from './Lobby.svelte';
  import Seated from './Seated.svelte';

  let invitation = $state(location.hash.slice(1));
  const { screen } = $derived(seat);
</script>

<svelte:window onhashchange={() => (invitation = location.hash.slice(1))} />

{#if !seat.token}
  {#key invitation}<Lobby {invitation} />{/key}
{:else if screen?.view && screen.own}
  <Seated {screen} view={screen.view} own={screen.own} />
{:else if screen && !screen.admitted}
  <Cover title="Waiting for the DM">
    <p role="status">They will see a request from phone <strong>{screen.code}</strong>.</p>
    <Button variant="quiet" onclick={seat.leave}>Pick another character</Button>
  </Cover>
{:else}
  <Cover title="Finding your seat">
    {#if !seat.reachable}
      <p role="status">The table cannot be reached. This page will keep trying.</p>
    {:else if screen?.away}
      <p role="status">The DM’s window is closed. This page will carry on when it opens.</p>
    {/if}
  </Cover>
{/if}
