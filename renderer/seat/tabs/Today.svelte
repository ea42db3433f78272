<script lang="ts">
  import { WEATHER_NAMES } from '../../../src/model/weather/weather';
  import type { PlayersView } from '../../../src/projections/players/view';
  import type { OwnView } from '../../../src/projections/seats/own';
  import Awaited from '../../parts/players/Awaited.svelte';
  import ContestCard from '../../parts/players/ContestCard.svelte';
  import Throw from '../../parts/players/Throw.svelte';
  import Formatted from '../../parts/prose/Formatted.svelte';
  import { WEATHER_ICONS } from '../../parts/symbols/weather-icons';
  import Notice from '../../ui/elements/Notice.svelte';
  import { passingForm } from '../asks/passing.svelte';
  import ClaimBoard from '../asks/ClaimBoard.svelte';
  import OwnRolls from './OwnRolls.svelte';

  let { view, own, who }: { view: PlayersView; own: OwnView; who: string } = $props();

  const { journey, weather } = $derived(view);
  const others = $derived(view.awaited?.filter((roll) => roll.who !== who) ?? []);
  const claiming = passingForm();
</script>

<div class="dateline">
  <div>
    <h2>
      {#if journey?.day}<span>Day {journey.day} ·</span>{/if}
      {view.date}
    </h2>
    <p>
      <bdi>{journey ? (journey.place ?? journey.name) : 'Between journeys'}</bdi>
      {#if journey?.halted}<span class="tag" data-tone="info">Halted</span>{/if}
    </p>
    <small class="muted">{view.almanac}</small>
  </div>
  {#if weather}
    {const Sky = $derived(WEATHER_ICONS[weather])}
    <p class="sky">
      <Sky size={32} strokeWidth={1.3} aria-hidden="true" />{WEATHER_NAMES[weather]}
    </p>
  {/if}
</div>
{#if view.aloud}<div class="aloud" role="status"><Formatted blocks={view.aloud.blocks} /></div>{/if}
{#if view.contest}<ContestCard contest={view.contest} />{/if}
{#if view.board}<ClaimBoard board={view.board} claim={own.claim} {who} form={claiming} />{/if}
{#if claiming.message}<div class="told"><Notice tone="bad">{claiming.message}</Notice></div>{/if}
{#if others.length > 0}<Awaited rolls={others} />{/if}
{#if view.rolls.length > 0 || view.traits}
  <section class="sheet" aria-label="The dice">
    <h2 class="eyebrow">The dice</h2>
    <div class="throws" role="log">
      {#each view.rolls as roll (roll.key)}<Throw
          {roll}
          earlier={roll.date !== view.rolls[0]?.date}
        />{/each}
    </div>
    {#each view.traits ?? [] as told (told)}<p><i>{told}</i></p>{/each}
  </section>
{/if}
{#if own.made.length > 0}<OwnRolls made={own.made} />{/if}
{#each view.met as { name, about } (name)}
  <p class="prose" dir="auto"><strong>{name}.</strong> {about}</p>
{/each}

<style>
  .dateline {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding-bottom: var(--space-2);
    border-bottom: 3px double var(--line-strong);
    font-family: var(--serif);
  }

  h2 span,
  .sky :global(svg) {
    color: var(--accent);
  }

  .dateline bdi {
    font-size: var(--text-lg);
  }

  .sky {
    display: grid;
    place-content: start;
    justify-items: center;
  }

  .aloud {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-wash);
    font: var(--text-lg) / 1.4 var(--serif);
    white-space: pre-line;
  }

  .told {
    position: sticky;
    bottom: 0;
  }

  .throws :global(article) {
    height: 3.1rem;
  }
</style>
