<!-- @component The stops and prepared events on a route's picture. It goes inside its `svg`. -->
<script lang="ts">
  import type { Waymark } from '../../../src/campaign/queries/prep';
  import { heightAt, placeOf } from './trail';

  interface Props {
    marks: readonly Waymark[];
    lengths: readonly number[];
    width: number;
  }

  let { marks, lengths, width }: Props = $props();

  /** About what a letter takes, in pixels. A name is cut to the room before the next mark. */
  const LETTER = 6;
  const FEWEST_LETTERS = 6;

  const placed = $derived(marks.map((mark) => ({ ...mark, place: placeOf(lengths, mark.at) })));

  const raised = (index: number): boolean =>
    placed[index]?.kind !== 'stop' || placed[index + 1]?.place === placed[index].place;

  function label(index: number): string {
    const { name = '', place = 0 } = placed[index] ?? {};
    // A stop lends its name to whatever waits there.
    if (placed[index - 1]?.place === place) return '';
    // A name at the height of the flags passes over the stops.
    const inTheWay = raised(index) ? placed.filter(({ kind }) => kind !== 'stop') : placed;
    const next = inTheWay.find((each) => each.place > place)?.place ?? 1;
    const room = Math.floor(((next - place) * width - 16) / LETTER);
    if (name.length <= room) return name;
    return room < FEWEST_LETTERS ? '' : `${name.slice(0, room - 1).trimEnd()}…`;
  }
</script>

{#each placed as { kind, name, place, dated }, index (index)}
  <g class={[kind, { dated }]} transform="translate({place * width} {heightAt(place)})">
    <title>{name}</title>
    <path d={kind === 'stop' ? 'M-6 5v-8l6-6 6 6v8z' : 'M0-3v-27l10 4.5-10 4.5'} />
    <text x={kind === 'stop' ? -4 : 0} y={raised(index) ? -33 : -14}>
      {label(index)}
    </text>
  </g>
{/each}

<style>
  path {
    fill: var(--paper-raised);
    stroke: var(--ink);
    stroke-width: 1.3;
  }

  .event path {
    fill: var(--warn);
    stroke: var(--warn);
  }

  .dated path {
    fill: var(--paper);
  }

  text {
    fill: var(--ink-soft);
    font: italic var(--text-sm) var(--serif);
    paint-order: stroke;
    stroke: var(--paper);
    stroke-width: 3;
  }
</style>
