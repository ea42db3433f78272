<!-- @component The map of the exploration under way, for setting its course. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalised } from '../../../src/base/phrases';
  import { exploringNow } from '../../../src/engine/explore/moving';
  import { believedHex, isLost, trueHex } from '../../../src/model/hex/exploration';
  import {
    HEADINGS,
    hexName,
    hexNumber,
    neighbour,
    sameHex,
    type Hex,
  } from '../../../src/model/hex/hex';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { focusQuestion, formState } from '../../ui';
  import Compass from './Compass.svelte';
  import { courseText, landText } from './course';
  import HexMap from './HexMap.svelte';

  const campaign = currentCampaign();
  const steering = formState();
  const now = $derived(exploringNow(campaign.state));
  const hex = $derived(trueHex(now));
  const number = $derived(hexNumber(hex));
  const course = $derived(courseText(campaign.state));
  let map = $state<HexMap>();

  $effect(() => {
    void number;
    untrack(() => map?.centreOn(hex));
  });

  /** A hex next to the party is a heading, and any other is somewhere to make for. */
  async function steer(to: Hex): Promise<void> {
    const heading = HEADINGS.find((each) => sameHex(neighbour(now.on, believedHex(now), each), to));
    const course = heading === undefined ? { goal: to } : { heading };
    await steering.run(() => campaign.give({ type: 'SetCourse', ...course }));
    focusQuestion(document.body, { preventScroll: true });
  }
</script>

<section aria-label="Exploration">
  <HexMap bind:this={map} grid={now.on} around={{ hex, reach: 3 }} onpick={steer} />
  <div class="rose"><Compass /></div>
  <div class="words">
    <p class="truncate" title={landText(now.on, hex)}>
      <strong>{capitalised(hexName(hex))}</strong>
      {#if isLost(now)}
        <span class="tag" data-tone="bad">Lost: believes {hexNumber(believedHex(now))}</span>
      {:else if now.veer}
        <span class="tag" data-tone="warn">Veering</span>
      {/if}
      <span class="muted">{landText(now.on, hex)}</span>
    </p>
    {#if steering.message}
      <p class="refusal" role="alert">{steering.message}</p>
    {:else}
      <p class="truncate">
        {course.going} · <span class={course.barred ? 'refusal' : 'muted'}>{course.next}</span>
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-height: 0;
  }

  section > :global(.hexes),
  .rose {
    grid-area: 1 / 1;
  }

  .rose {
    z-index: 1;
    place-self: end;
    margin: var(--space-1);
    border-radius: 50%;
    background: color-mix(in srgb, var(--paper-raised) 80%, transparent);
    box-shadow: var(--shadow);
  }

  .words {
    padding-block: var(--space-1);
    font-size: var(--text-sm);
  }

  strong {
    margin-right: var(--space-1);
    font: 600 var(--text-lg) var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
