<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import Footprints from '@lucide/svelte/icons/footprints';
  import { counted, listed } from '../../../src/base/phrases';
  import type { Day, Levels } from '../../../src/projections/timeline/index/rows';
  import { marksOf, roadWords } from '../../../src/projections/timeline/marks';
  import { currentCampaign } from '../../campaign/current.svelte';
  import MarkIcon from './days/MarkIcon.svelte';

  let { day, levels }: { day?: Day; levels?: Levels } = $props();

  const { name } = currentCampaign();
  const marks = $derived(marksOf(day, name).filter(({ kind }) => kind !== 'note'));
  const tired = $derived(
    Object.entries(levels?.exhaustion ?? {}).flatMap(([id, level]) =>
      level ? `${name(id)} ${level}` : [],
    ),
  );
</script>

{#if day?.road || marks.length > 0 || levels}
  <ul class="plain">
    {#if day?.road}
      <li>
        <Footprints size={14} aria-hidden="true" /><span>{roadWords(day.road, day.miles)}</span>
      </li>
    {/if}
    {#each marks as { kind, words } (kind)}
      <li><MarkIcon {kind} /><span>{words}</span></li>
    {/each}
    {#if levels}
      <li>
        <Backpack size={14} aria-hidden="true" />
        <span>
          {counted(levels.rations, 'ration')}{levels.water === undefined
            ? ''
            : `, ${counted(levels.water, 'gallon')}`}{tired.length > 0
            ? `. Exhaustion: ${listed(tired)}`
            : ''}
        </span>
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
  }

  li > :global(svg) {
    width: 14px;
    height: 1lh;
  }
</style>
