<!-- @component Where the party is and where it has been, in words. -->
<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import { midSentence } from '../../../src/base/phrases';
  import { outlookOf } from '../../../src/campaign/pending';
  import type { Spot, Trail } from '../../../src/campaign/queries/trail';
  import { onJourney } from '../../../src/engine/state/state';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { lengthText } from '../../../src/model/route/length-text';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Button, Progress } from '../../ui';

  interface Props {
    map: string;
    party: Spot | undefined;
    trails: readonly Trail[];
    /** The share of the campaign that has been read for trails, while that takes a while. */
    reading: number | undefined;
    picked: Trail | undefined;
    onpick: (trail: Trail | undefined) => void;
    onfind: () => void;
  }

  let { map, party, trails, reading, picked, onpick, onfind }: Props = $props();

  const campaign = currentCampaign();
  const { state } = $derived(campaign);
  const places = $derived(state.pages.filter(({ kind }) => kind === 'place'));
  const toPin = $derived(places.find(({ spot }) => !spot) ?? places[0]);
  const elsewhere = $derived(state.maps.find(({ hash }) => hash === party?.map && hash !== map));
</script>

<section class="stack" aria-label="The party">
  {#if state.journey?.exploring}
    <h2 dir="auto">{state.journey.name}</h2>
    <p>The party is <a href={hrefTo('hexes')}>exploring by hexes</a>.</p>
  {:else if onJourney(state)}
    {const { left, unit, leg, offCourse } = $derived(outlookOf(state))}
    <h2 dir="auto">{state.journey.name}</h2>
    <p>
      The party is on <bdi>{midSentence(state.journey.legs[leg]?.name ?? '')}</bdi>, with
      <strong>{lengthText(left, unit)}</strong> to go.
      {#if party?.map !== map && !elsewhere}That leg is not drawn on a map.{/if}
    </p>
    {#if offCourse > 0}
      <p><span class="tag" data-tone="bad">{lengthText(offCourse, unit)} off course</span></p>
    {/if}
  {:else}
    <h2>Where next?</h2>
    <p>Click your way across the map, and each leg is measured as you go.</p>
  {/if}
  <div class="row">
    {#if state.journey && !state.journey.exploring}
      <Button small icon={PenLine} href={hrefTo('map', { map, draw: 'change' })}>
        Change the route
      </Button>
    {:else}
      <Button variant="primary" icon={PenLine} href={hrefTo('map', { map, draw: 'plan' })}>
        Draw a route
      </Button>
    {/if}
    {#if toPin}
      <Button small icon={MapPin} href={hrefTo('map', { map, pin: toPin.id })}>Pin a place</Button>
    {/if}
    {#if party?.map === map}
      <Button small icon={LocateFixed} onclick={onfind}>Find the party</Button>
    {:else if elsewhere}
      <a href={hrefTo('map', { map: elsewhere.hash })}>
        The party is on <bdi>{elsewhere.name}</bdi>
      </a>
    {/if}
  </div>
  {#if state.journey}
    <small><a href={hrefTo('map', { map, draw: 'plan' })}>Draw the next journey</a></small>
  {/if}
</section>
<h3 class="eyebrow">Trails</h3>
{#if reading !== undefined}
  <Progress label="Reading through the campaign" value={reading} />
{:else if trails.length === 0}
  <p class="muted"><small>Each journey that ends stays here as a dotted trail.</small></p>
{:else}
  <ul class="plain" aria-label="Trails">
    {#each trails.toReversed() as trail (trail.journey)}
      <li>
        <button
          aria-pressed={trail === picked}
          onclick={() => onpick(trail === picked ? undefined : trail)}
        >
          <bdi class="truncate">{trail.name}</bdi>
          <small class="muted">
            {trail.arrived ? 'Arrived' : 'Cut short'}
            {dateText(state.reckoning, trail.endedOn)}
          </small>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  h3 {
    margin-top: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  ul {
    min-height: 4rem;
    overflow-y: auto;
  }

  button {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-inline-start: 3px solid transparent;
    border-radius: 0;
    outline-offset: -2px;
    font-weight: 400;
    text-align: start;
  }

  button:not(:hover, [aria-pressed='true']) {
    background: none;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
  }

  button bdi {
    font: var(--text-lg) / 1.25 var(--serif);
  }
</style>
