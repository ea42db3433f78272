<script lang="ts">
  import { onMount } from 'svelte';
  import type { Lobby } from '../../src/projections/seats/wire';
  import { formState } from '../ui/forms/form.svelte';
  import Cover from './Cover.svelte';
  import { isShutOut, pause, request } from './link/request';
  import { seat } from './link/seat.svelte';

  let { invitation }: { invitation: string } = $props();

  const AGAIN_MS = 2_000;
  const form = formState();
  let lobby = $state.raw<Lobby>();
  let fault = $state<string>();

  onMount(() => {
    let looking = true;
    async function look(): Promise<void> {
      while (looking) {
        try {
          [lobby, fault] = [await (await request('lobby', invitation)).json(), undefined];
        } catch (error) {
          [lobby, fault] = [undefined, (error as Error).message];
          looking = looking && !isShutOut(error);
        }
        await pause(AGAIN_MS);
      }
    }
    if (invitation) void look();
    else fault = 'Scan the DM’s code, or open their whole link.';
    return () => (looking = false);
  });
</script>

<Cover title={seat.ended ? 'Your seat has ended' : lobby ? 'Who are you?' : 'Joining the table'}>
  {#if seat.ended}
    <p>{lobby ? 'You can ask the DM for another.' : 'The DM can invite you again.'}</p>
  {:else if fault}<p role="alert">{fault}</p>{/if}
  {#each lobby?.characters ?? [] as { id, name, taken } (id)}
    <button type="button" onclick={() => form.run(() => seat.ask(invitation, id))}>
      <bdi class="truncate">{name}</bdi>
      {#if taken}<span class="tag">Seated</span>{/if}
    </button>
  {/each}
  {#if lobby?.characters.length === 0}<p>The DM has yet to enter the party.</p>{/if}
  {#if form.message}<p class="refusal" role="alert">{form.message}</p>{/if}
</Cover>

<style>
  button {
    min-height: 3.5rem;
    background: var(--paper);
    font: 600 var(--text-xl) var(--serif);
  }
</style>
