<script lang="ts">
  import type { PublicBoard, PublicPlace } from '../../../src/projections/players/board';
  import type { OwnView } from '../../../src/projections/seats/own';
  import type { Proposal } from '../../../src/projections/seats/proposal';
  import type { FormState } from '../../ui/forms/form.svelte';
  import { propose } from '../link/seat.svelte';
  import Place from './Place.svelte';

  interface Props {
    board: PublicBoard;
    /** Missing for a character who holds no role. */
    claim: OwnView['claim'];
    who: string;
    form: FormState;
  }

  let { board, claim, who, form }: Props = $props();

  const ask = $derived(claim?.ask ?? '');
  const isMine = ({ holders }: PublicPlace): boolean =>
    holders.some(({ id, claimed }) => claimed && id === who);
  const send = (proposal: Proposal): void => void form.run(() => propose(proposal));

  function toggleShift(place: PublicPlace): void {
    const shifts = board.watch.flatMap((each, shift) =>
      isMine(each) !== (each === place) ? shift : [],
    );
    send({ kind: 'claim', ask, shifts });
  }
</script>

<section class={['sheet stack', { asking: claim }]} aria-label="Roles and watches">
  <div>
    <p class="eyebrow">{board.title}</p>
    <h2>{!claim ? 'The roles' : claim.fixed ? 'Your role is settled' : 'Claim your role'}</h2>
  </div>
  {#each board.roles as place (place.id)}
    <Place
      {place}
      {who}
      note={claim?.offers[place.id]?.bonus}
      disabled={!claim || claim.fixed}
      onclick={() => isMine(place) || send({ kind: 'claim', ask, role: place.id })}
    />
  {/each}
  {#if board.roles.some(({ id }) => claim?.offers[id]?.group)}
    <small class="muted">Where a role is shared, the first named rolls and the others help.</small>
  {/if}
  {#if board.house.length > 0}<h3>And besides</h3>{/if}
  {#each board.house as place (place.id)}
    <Place
      {place}
      {who}
      note={claim?.offers[place.id]?.bonus}
      disabled={!claim}
      onclick={() => send({ kind: 'hold', ask, role: place.id, held: !isMine(place) })}
    />
  {/each}
  {#if board.watch.length > 0}
    <div class="row">
      <h3>Your watch</h3>
      <span class="bonus push">{claim?.watch}</span>
    </div>
    <div class="watch">
      {#each board.watch as place (place.id)}
        <Place {place} {who} disabled={!claim} onclick={() => toggleShift(place)} />
      {/each}
    </div>
    {#if board.watch.filter(({ holders }) => holders.some(({ id }) => id === who)).length > 1}
      <small class="muted">More than one watch can cost you the night’s rest.</small>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }

  .bonus {
    color: var(--accent);
    font-weight: 600;
  }

  .watch {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
</style>
