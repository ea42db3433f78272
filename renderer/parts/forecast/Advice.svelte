<script lang="ts">
  import { counted, listed } from '../../../src/base/phrases';
  import { ruleSet } from '../../../src/campaign/registry';
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { amountIn } from '../../../src/engine/stores/pools';
  import type { Advice } from '../../../src/forecast/forecast';
  import { holders, type Lineup } from '../../../src/model/party/lineup';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { Button } from '../../ui';
  import CarryWater from '../stores/CarryWater.svelte';
  import { figuresOf } from './figures';
  import TraitWorth from './TraitWorth.svelte';

  let {
    journeyState,
    advice,
    onaccept,
  }: { journeyState: JourneyState; advice: Advice; onaccept: (command: CommandInput) => void } =
    $props();

  const lacking = $derived(advice.rations - journeyState.rations);

  function told(lineup: Lineup): string {
    const claims = ruleSet(journeyState.journey.rules).conduct.phases.flatMap(({ id, roles }) =>
      Object.entries(roles).flatMap(([role, { name }]) => {
        const names = holders(journeyState.party, lineup[id] ?? {}, role).map((who) => who.name);
        return names.length > 0 ? `${name}: ${listed(names)}.` : [];
      }),
    );
    return claims.join(' ');
  }
</script>

{#if !isOff(journeyState.journey, 'food')}
  <div class="advice">
    <p>
      <strong>{counted(advice.rations, 'ration')}</strong> would see 19 trips in 20 through. The
      party has {journeyState.rations}.
    </p>
    {#if lacking > 0}
      <Button small onclick={() => onaccept({ type: 'Correct', why: 'restock', rations: lacking })}>
        Add {counted(lacking, 'ration')}
      </Button>
    {/if}
  </div>
{/if}
{#if advice.water !== undefined}
  <div class="advice">
    <p>
      <strong>{counted(advice.water, 'gallon')}</strong> of water would do the same. The party has {amountIn(
        journeyState,
        'water',
      )}.
    </p>
    <CarryWater gallons={advice.water} />
  </div>
{/if}
<div class="advice">
  {#if advice.roles}
    {const { lineup, tally } = $derived(advice.roles)}
    <p>
      <strong>Better roles.</strong>
      {told(lineup)}
      <span class="muted">
        {figuresOf(tally, journeyState.reckoning)
          .map(({ label, value }) => `${label} ${value}`)
          .join(' · ')}
      </span>
    </p>
    <Button small onclick={() => onaccept({ type: 'SetLineup', lineup })}>Take these roles</Button>
  {:else}
    <p>No other roles that were tried serve this party clearly better.</p>
  {/if}
</div>
{#if advice.worth.length > 0}<TraitWorth worth={advice.worth} />{/if}

<style>
  .advice {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--space-3);
    font-size: var(--text-sm);
  }

  .advice > :global(button) {
    flex: none;
  }

  span {
    display: block;
  }
</style>
