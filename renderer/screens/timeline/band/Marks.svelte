<!-- @component A lane of icons or, where a column is too narrow for one, of ticks for its first kind. -->
<script lang="ts">
  import type { Column } from '../../../../src/projections/timeline/columns';
  import type { MarkKind } from '../../../../src/projections/timeline/marks';
  import MarkIcon from '../days/MarkIcon.svelte';
  import Lane from './Lane.svelte';
  import { bar, type Scale } from './scale';

  type Kind = MarkKind & keyof Column;

  interface Props {
    label: string;
    tone: 'good' | 'warn' | 'bad' | 'info';
    kinds: [Kind, ...Kind[]];
    scale: Scale;
    columns: Column[];
    size: number;
  }

  let { label, tone, kinds, scale, columns, size }: Props = $props();

  const MARGIN = 30;

  const roomy = $derived(size * scale.perDay >= 9);
  const marks = $derived(
    columns.flatMap((column) => {
      const kind = kinds.find((each) => column[each] > 0);
      const x = scale.x(column.from + size / 2);
      // Just after a zoom, most of the old columns are out of sight.
      const inSight = x > -MARGIN && x < scale.width + MARGIN;
      return kind && inSight ? { kind, count: column[kind], x } : [];
    }),
  );
  const ticks = $derived.by(() => {
    const ticked = marks.filter(({ kind }) => kind === kinds[0]);
    const most = Math.max(...ticked.map(({ count }) => count));
    return ticked
      .map(({ x, count }) => bar({ left: x - 1, width: 2 }, 13, 3 + (8 * count) / most))
      .join('');
  });
</script>

<Lane {label} height={14}>
  <svg width="100%" height="14">
    {#if roomy}
      {#each marks as { kind, count, x }, index (index)}
        <MarkIcon {kind} {x} />
        {#if count > 1 && size * scale.perDay >= 28}<text x={x + 8} y="11">{count}</text>{/if}
      {/each}
    {:else}
      <path d={ticks} data-tone={tone} />
    {/if}
  </svg>
</Lane>

<style>
  path {
    fill: var(--tone);
  }

  text {
    fill: var(--ink-soft);
    font-size: 0.6875rem;
  }
</style>
