<script lang="ts">
  import { refuse } from '../../../src/base/refusal';
  import type { OwnView } from '../../../src/projections/seats/own';
  import Button from '../../ui/elements/Button.svelte';
  import Die from '../../ui/elements/Die.svelte';
  import type { FormState } from '../../ui/forms/form.svelte';
  import { propose } from '../link/seat.svelte';
  import { facesIn } from './faces';

  let { roll, form }: { roll: OwnView['rolls'][number]; form: FormState } = $props();

  const { ask, title, terms, count, sides } = $derived(roll);
  const typed = $state<string[]>([]);

  function sendFaces(event: SubmitEvent): void {
    event.preventDefault();
    void form.run(() => {
      const faces = facesIn(typed.slice(0, count).join(' '));
      if (faces.length === 0) refuse('Enter the number on the die, without your bonus.');
      return propose({ kind: 'roll', ask, faces });
    });
  }
</script>

<section class="sheet asking stack" aria-label="Your roll: {title}">
  <div>
    <p class="eyebrow">Your roll</p>
    <h2>{title}</h2>
    {#if terms.length > 0}<p class="muted">{terms.join(', ')}</p>{/if}
  </div>
  <Button
    class="roll"
    variant="primary"
    aria-busy={form.busy}
    onclick={() => form.run(() => propose({ kind: 'roll', ask }))}
  >
    <span aria-hidden="true"><Die {sides} size={48} /></span>
    Roll {count}d{sides}
  </Button>
  <form class="row" onsubmit={sendFaces}>
    <span class="muted">Or real dice</span>
    {#each { length: count }, die (die)}
      <input
        inputmode="numeric"
        autocomplete="off"
        maxlength="4"
        placeholder="d{sides}"
        aria-label="Real die {die + 1}"
        bind:value={typed[die]}
      />
    {/each}
    <Button type="submit">Send</Button>
  </form>
</section>

<style>
  section {
    text-align: center;
    /* The next roll may look just like the last. */
    animation: arrive 0.35s ease-out;
  }

  section :global(.roll) {
    min-height: 4.5rem;
    font: 600 var(--text-xl) var(--serif);
    font-variant-numeric: lining-nums;
  }

  [aria-hidden] {
    display: flex;
  }

  section :global([aria-busy='true'] svg) {
    animation: tumble 0.5s linear infinite;
  }

  form {
    justify-content: center;
  }

  input {
    width: 3.6rem;
    background: var(--paper);
    text-align: center;
  }

  @keyframes arrive {
    from {
      translate: 100% 0;
    }
  }

  @keyframes tumble {
    to {
      rotate: 1turn;
    }
  }
</style>
