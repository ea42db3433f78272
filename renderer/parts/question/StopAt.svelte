<script lang="ts">
  import type { Choice } from '../../../src/campaign/vocabulary';
  import { Checkbox } from '../../ui';
  import { setStop, stopsAt } from './answering.svelte';

  let { topic, label }: { topic: Choice['topic']; label: string } = $props();
</script>

<div class="muted">
  <Checkbox {label} bind:checked={() => stopsAt(topic), (stop) => setStop(topic, stop === true)} />
</div>

<style>
  div {
    font-size: var(--text-sm);
  }
</style>
