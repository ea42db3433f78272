<script lang="ts">
  import type { Cue } from '../../../src/engine/prep/cues';
  import EncounterView from '../../parts/choices/EncounterView.svelte';
  import PauseView from '../../parts/hexes/PauseView.svelte';
  import PlaceView from '../../parts/prep/PlaceView.svelte';
  import PreparedView from '../../parts/prep/PreparedView.svelte';
  import SceneView from '../../parts/prep/SceneView.svelte';

  let { choice }: { choice: Cue } = $props();
</script>

{#if choice.topic === 'prepared'}
  <PreparedView {choice} />
{:else if choice.topic === 'scene'}
  <SceneView {choice} />
{:else if choice.topic === 'place'}
  <PlaceView {choice} />
{:else if choice.topic === 'pause'}
  <PauseView {choice} />
{:else}
  <EncounterView {choice} />
{/if}
