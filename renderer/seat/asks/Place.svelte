<!-- @component One role or watch on the board, as a button that claims it. -->
<script lang="ts">
  import type { PublicPlace } from '../../../src/projections/players/board';
  import Holders from '../../parts/players/Holders.svelte';

  interface Props {
    place: PublicPlace;
    who: string;
    note?: string | null;
    disabled?: boolean;
    onclick: () => void;
  }

  let { place, who, note, disabled, onclick }: Props = $props();

  const mine = $derived(place.holders.find(({ id }) => id === who));
</script>

<button type="button" class={{ mine }} aria-pressed={mine?.claimed ?? false} {disabled} {onclick}>
  <span class="name">{place.name}</span>
  {#if note}<span class="note">{note}</span>{/if}
  <span class="holders"><Holders holders={place.holders} /></span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: baseline;
    gap: 0.1rem var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-color: var(--line);
    background: var(--paper);
    font-weight: 400;
    text-align: start;
  }

  .mine {
    border: 1px dashed var(--accent);
  }

  [aria-pressed='true'] {
    border-style: solid;
    background: var(--accent-wash);
    box-shadow: inset 4px 0 var(--accent);
  }

  .name {
    font: 600 var(--text-lg) / 1.15 var(--serif);
  }

  .note {
    color: var(--accent);
    font-weight: 600;
  }

  .holders {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
