<!-- @component The leg in hand: its line, the points to drag, and the reach to the next one. -->
<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import { between, samePoint, type Point } from '../../../../src/model/map/line';
  import { milesOf } from '../../../../src/model/map/scale';
  import Dot from '../../../parts/map/marks/Dot.svelte';
  import Label from '../../../parts/map/marks/Label.svelte';
  import Line from '../../../parts/map/marks/Line.svelte';
  import type { Pen } from './pen.svelte';

  interface Props {
    pen: Pen;
    aim: Point | undefined;
    inside: (point: Point) => Point;
  }

  let { pen, aim, inside }: Props = $props();

  let dragged = $state.raw<Point[]>();

  const { points, picked } = $derived(pen);
  const last = $derived(points.at(-1));
  const reach = $derived.by(() => {
    if (!aim || !last || dragged) return undefined;
    if (picked === undefined) return samePoint(aim, last) ? undefined : [...points, aim];
    return points.with(picked, aim);
  });
  const miles = $derived(milesOf(reach ?? [], pen.map().milesPerPixel));

  /** Dragging puts a point at `index`, in place of so many that are there. */
  function dragging(
    index: number,
    replaces: number,
  ): Record<'ondrag' | 'ondrop', (to: Point) => void> {
    const line = (to: Point): Point[] => points.toSpliced(index, replaces, inside(to));
    return {
      ondrag: (to) => (dragged = line(to)),
      ondrop(to) {
        dragged = undefined;
        pen.draw(line(to));
      },
    };
  }
</script>

<Line kind="reach" lines={[reach?.slice(picked === undefined ? -2 : 0) ?? []]} />
<Line kind="picked" lines={[dragged ?? points]} />
{#each points as point, index (`${index} ${pen.isFixed(index)}`)}
  <Dot
    kind={index === picked ? 'picked' : 'point'}
    at={point}
    onclick={() => pen.place(point)}
    oncontextmenu={() => pen.removePoint(index)}
    {...pen.isFixed(index) ? {} : dragging(index, 1)}
  />
  {#if index > 0 && !pen.isFixed(index)}
    <Dot kind="bend" at={between(points[index - 1] ?? point, point, 0.5)} {...dragging(index, 0)} />
  {/if}
{/each}
{#if aim && miles}<Label at={aim} text={counted(miles, 'mile')} />{/if}
