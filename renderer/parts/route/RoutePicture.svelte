<script lang="ts">
  import { counted, listedNames } from '../../../src/base/phrases';
  import type { Waymark } from '../../../src/campaign/queries/prep';
  import type { Outlook } from '../../../src/engine/rule-set/rule-set';
  import type { Leg } from '../../../src/model/route/leg';
  import { lengthText } from '../../../src/model/route/length-text';
  import Scenery from './Scenery.svelte';
  import { heightAt, legEdges, placeOf, roadPoints } from './trail';
  import Waymarks from './Waymarks.svelte';

  interface Props {
    legs: readonly Leg[];
    outlook: Outlook;
    marks: readonly Waymark[];
  }

  let { legs, outlook, marks }: Props = $props();

  const MARKS_SPOKEN = 5;

  const NAMED_WIDTH = 56;
  let width = $state(0);

  const edges = $derived(legEdges(outlook.lengths));
  const here = $derived(placeOf(outlook.lengths, outlook.done));
  const coming = $derived(marks.filter(({ at }) => at >= outlook.done).slice(0, MARKS_SPOKEN));
  const label = $derived(
    [
      `The party is on ${legs[outlook.leg]?.name}, leg ${outlook.leg + 1} of ${legs.length}`,
      outlook.checks.length > 0 &&
        `with ${counted(outlook.checks.length, 'round')} of checks ahead`,
      coming.length > 0 && `and comes to ${listedNames(coming)}`,
    ]
      .filter(Boolean)
      .join(', '),
  );

  function at(place: number): string {
    return `translate(${place * width}px, ${heightAt(place)}px)`;
  }
</script>

<div class="picture" role="img" aria-label={label} bind:clientWidth={width}>
  {#if width > 0}
    <svg {width} height="60">
      {#each legs as leg, index (index)}
        <Scenery {leg} from={edges[index] ?? 0} to={edges[index + 1] ?? 1} {width} />
      {/each}
      <polyline class="ahead" points={roadPoints(here, 1, width)} />
      <polyline class="behind" points={roadPoints(0, here, width)} />
      {#each edges as edge, index (index)}
        <circle class={{ passed: edge <= here }} r="4" style:transform={at(edge)} />
      {/each}
      <path class="flag" d="M0-4v-22l13 5-13 5" style:transform={at(1)} />
      {#each outlook.checks as check, index (index)}
        <path
          class="check"
          d="m0-7 6 3.5v7L0 7l-6-3.5v-7zm0 3 3.5 6h-7z"
          style:transform={at(placeOf(outlook.lengths, check.at))}
        >
          <title>A round of checks, DC {check.dc}</title>
        </path>
      {/each}
      <Waymarks {marks} lengths={outlook.lengths} {width} />
    </svg>
    <!-- A picture of its own glides without the rest being painted again. -->
    <svg class="party" width="1" height="1" style:transform={at(here)}>
      {#if outlook.offCourse > 0}<path class="astray" d="M0 0q2-12 12-9t14-5" />{/if}
      <g transform={outlook.offCourse > 0 ? 'translate(26 -14)' : undefined}>
        <path d="M0 0C-3-7-9-11-9-17a9 9 0 0 1 18 0C9-11 3-7 0 0z" />
        <circle cy="-17" r="3.5" />
      </g>
    </svg>
  {/if}
  <div class="legs">
    {#each legs as leg, index (index)}
      {const share = $derived((edges[index + 1] ?? 1) - (edges[index] ?? 0))}
      <p class={{ current: index === outlook.leg }} style:width="{share * 100}%" title={leg.name}>
        {#if share * width >= NAMED_WIDTH}
          <bdi class="truncate">{leg.name}</bdi>
          <small class="truncate">
            {lengthText(outlook.lengths[index] ?? 0, outlook.unit)} · DC {leg.dc}
          </small>
        {/if}
      </p>
    {/each}
  </div>
</div>

<style>
  .picture {
    position: relative;
    min-width: 0;
    height: 5.75rem;
    margin-inline: var(--space-2) var(--space-4);
  }

  svg {
    position: absolute;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ahead {
    stroke: var(--ink-soft);
    stroke-dasharray: 0.1 7;
    stroke-width: 2.5;
  }

  .behind {
    stroke: var(--accent);
    stroke-width: 3;
  }

  circle,
  .flag,
  .check {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 1.3;
  }

  .check {
    stroke: var(--info);
  }

  .passed,
  .party path {
    fill: var(--accent);
    stroke: var(--paper);
  }

  .party {
    transition: transform 0.5s ease;
    will-change: transform;
  }

  .party circle {
    stroke: none;
  }

  .party .astray {
    fill: none;
    stroke: var(--bad);
    stroke-dasharray: 3 4;
    stroke-width: 2;
  }

  .legs {
    position: absolute;
    inset: auto 0 0;
    display: flex;
  }

  p {
    display: grid;
    color: var(--ink-soft);
    font: italic var(--text-md) / 1.15 var(--serif);
    text-align: center;
  }

  bdi,
  small {
    padding-inline: var(--space-1);
  }

  .current bdi {
    color: var(--ink);
    font-weight: 700;
  }

  small {
    font: var(--text-xs) / 1.2 var(--sans);
  }
</style>
