<script lang="ts">
  import Wheat from '@lucide/svelte/icons/wheat';
  import { counted } from '../../../../src/base/phrases';
  import type { State } from '../../../../src/engine/state/state';
  import { daysOfFood, mouths } from '../../../../src/model/party/character';

  let { state, daysAhead = 0 }: { state: State; daysAhead?: number } = $props();

  const days = $derived(daysOfFood(state.rations, state.party));
  const food = $derived(`${days === 0 ? 'Not a day' : counted(days, 'day')} of food`);
</script>

<div>
  <Wheat size={26} strokeWidth={1.4} aria-hidden="true" />
  <p>
    <strong>{mouths(state.party).length > 0 ? food : 'Nobody to feed'}</strong>
    <small class="muted">{counted(state.rations, 'ration')}</small>
    {#if days < daysAhead}
      <span class="tag" data-tone="warn">{counted(daysAhead - days, 'day')} short</span>
    {/if}
  </p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-top: var(--space-2);
    line-height: 1.2;
  }

  strong {
    display: block;
    font-family: var(--serif);
    font-size: var(--text-lg);
  }
</style>
