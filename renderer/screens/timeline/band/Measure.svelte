<!-- @component A number over time, as bars or as steps, with its figure wherever there is room. -->
<script lang="ts">
  import type { Column } from '../../../../src/projections/timeline/columns';
  import MarkIcon from '../days/MarkIcon.svelte';
  import Lane from './Lane.svelte';
  import { bar, type Scale } from './scale';

  interface Props {
    label: string;
    scale: Scale;
    columns: Column[];
    size: number;
    height: number;
    tone: 'good' | 'warn' | 'bad' | 'info';
    /** The value that fills the lane. */
    most: number;
    value: (column: Column) => number | undefined;
    bars?: boolean;
    sayZero?: boolean;
    dies?: (column: Column) => boolean;
  }

  let { label, scale, columns, size, height, tone, most, value, bars, sayZero, dies }: Props =
    $props();

  const runs = $derived.by(() => {
    const found: { from: number; to: number; level: number }[] = [];
    for (const column of columns) {
      const [level, last] = [value(column), found.at(-1)];
      if (level === undefined) continue;
      if (!bars && last?.level === level && last.to === column.from) last.to += size;
      else found.push({ from: column.from, to: column.from + size, level });
    }
    return found.map(({ from, to, level }) => {
      const gap = bars ? size * 0.12 : 0;
      const rise = (Math.min(level, most) / most) * (height - 3);
      return { ...scale.box(from + gap, to - gap), level, rise };
    });
  });
  const figures = $derived(
    runs.filter(
      ({ level, width }) =>
        (level > 0 || sayZero) && width >= (size > 1 ? 24 : 3 + 6 * String(level).length),
    ),
  );
  const top = (run: (typeof runs)[number]): string =>
    `M${run.left} ${(height - 1 - run.rise).toFixed(1)}h${run.width.toFixed(1)}`;
</script>

<Lane {label} {height}>
  <svg width="100%" {height} data-tone={tone}>
    <path class="body" d={runs.map((run) => bar(run, height - 1, run.rise)).join('')} />
    <path
      class="top"
      d={runs
        .filter(({ level }) => level > 0)
        .map(top)
        .join('')}
    />
    <path
      class="none"
      d={runs
        .filter(({ level }) => level === 0)
        .map(top)
        .join('')}
    />
    {#each figures as { left, width, level }, index (index)}
      <text x={left + width / 2} y={height - 3}>{level}</text>
    {/each}
    {#each dies ? columns.filter(dies) : [] as { from } (from)}
      <MarkIcon kind="death" x={scale.x(from + size / 2)} />
    {/each}
  </svg>
</Lane>

<style>
  svg {
    --body: color-mix(in oklab, var(--tone) 12%, var(--wash));
  }

  .body {
    fill: var(--body);
  }

  .top {
    stroke: var(--tone);
  }

  .none {
    stroke: var(--line);
  }

  text {
    fill: var(--ink);
    font-size: 0.6875rem;
    paint-order: stroke;
    stroke: var(--body);
    stroke-linejoin: round;
    stroke-width: 5px;
    text-anchor: middle;
  }
</style>
