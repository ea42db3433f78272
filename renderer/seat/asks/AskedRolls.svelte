<!-- @component The rolls that wait for this player. A refusal outlives the roll that it was for. -->
<script lang="ts">
  import type { OwnView } from '../../../src/projections/seats/own';
  import Notice from '../../ui/elements/Notice.svelte';
  import { passingForm } from './passing.svelte';
  import AskedRoll from './AskedRoll.svelte';

  let { rolls }: Pick<OwnView, 'rolls'> = $props();

  const form = passingForm();
</script>

<p class="visually-hidden" role="status">{rolls[0] ? `Your roll: ${rolls[0].title}` : ''}</p>
{#each rolls as roll (roll.ask)}<AskedRoll {roll} {form} />{/each}
{#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
