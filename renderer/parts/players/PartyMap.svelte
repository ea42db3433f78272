<!-- @component The players' map, framed on what they know. It fills the box that it is put in. -->
<script lang="ts">
  import type { Point } from '../../../src/model/map/line';
  import type { PublicMap } from '../../../src/projections/players/map';

  interface Props {
    map: PublicMap;
    /** The picture's address. */
    source?: string;
    whole?: boolean;
  }

  let { map, source, whole = false }: Props = $props();

  /** The least of the map that is in the frame, and the room around the trail. */
  const [LEAST_SHARE, ROOM] = [0.4, 1.4];
  let [across, down] = $state([1, 1]);

  const frame = $derived.by(() => {
    const size = [map.width, map.height] as const;
    const trail = map.trail.length > 0 ? map.trail : map.earlier.slice(-3);
    const known = [...trail.flat(), ...(map.party ? [map.party] : [])];
    const wide = whole || known.length === 0;
    const [x, y] = ([0, 1] as const).map((axis) => {
      const values = wide ? [0, size[axis]] : known.map((point) => point[axis]);
      const [least = 0, most = 0] = [values.sort((a, b) => a - b)[0], values.at(-1)];
      const length = Math.max((most - least) * ROOM, size[axis] * LEAST_SHARE);
      return { middle: (least + most) / 2, length: Math.min(length, size[axis]) };
    }) as [{ middle: number; length: number }, { middle: number; length: number }];
    const zoom = Math.min(across / x.length, down / y.length);
    const edge = (middle: number, box: number, length: number): number =>
      length < box ? (box - length) / 2 : Math.min(0, Math.max(box - length, box / 2 - middle));
    return {
      zoom,
      left: edge(x.middle * zoom, across, map.width * zoom),
      top: edge(y.middle * zoom, down, map.height * zoom),
    };
  });

  const framed = ([x, y]: Point): Point => [
    frame.left + x * frame.zoom,
    frame.top + y * frame.zoom,
  ];
  const drawn = (lines: Point[][]): string =>
    lines.map((line) => `M${line.map(framed).join(' ')}`).join('');
  const told = $derived(
    ['The party’s map', ...map.places.map(({ name }) => name)].join(map.places.length ? ', ' : ''),
  );
</script>

<div class="daylight" bind:clientWidth={across} bind:clientHeight={down}>
  <svg role="img" aria-label={told}>
    {#if source}
      <image
        href={source}
        x={frame.left}
        y={frame.top}
        width={map.width * frame.zoom}
        height={map.height * frame.zoom}
        preserveAspectRatio="none"
      />
    {/if}
    <path class="halo" d={drawn([...map.earlier, ...map.trail])} />
    <path class="earlier" d={drawn(map.earlier)} />
    <path class="trail" d={drawn(map.trail)} />
    {#each map.places as { name, at }, index (index)}
      {const [x, y] = $derived(framed(at))}
      <circle class="place" cx={x} cy={y} />
      <text {x} {y} dy="-0.8em" text-anchor={x < 60 ? 'start' : x > across - 60 ? 'end' : 'middle'}>
        {name}
      </text>
    {/each}
    {#if map.party}
      {const [x, y] = $derived(framed(map.party))}
      <circle class="party" cx={x} cy={y} />
    {/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: radial-gradient(var(--paper-raised), var(--paper-sunk));
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path {
    fill: none;
  }

  .halo {
    stroke: var(--paper-raised);
    stroke-width: 0.45rem;
    opacity: 0.7;
  }

  .earlier {
    stroke: var(--ink-soft);
    stroke-width: 0.15rem;
  }

  .trail {
    stroke: var(--accent);
    stroke-width: 0.22rem;
  }

  .place {
    r: 0.25rem;
    fill: var(--paper-raised);
    stroke: var(--ink);
    stroke-width: 0.12rem;
  }

  .party {
    r: 0.45rem;
    fill: var(--accent);
    stroke: var(--paper-raised);
    stroke-width: 0.18rem;
  }

  text {
    fill: var(--ink);
    stroke: var(--paper-raised);
    stroke-width: 0.25em;
    font: italic 600 var(--text-md) var(--serif);
    paint-order: stroke;
  }
</style>
