<!-- @component The headline odds of a plan, kept up as it is typed. -->
<script lang="ts">
  import Telescope from '@lucide/svelte/icons/telescope';
  import { attempt, Refusal } from '../../../src/base/refusal';
  import { decide } from '../../../src/campaign/decide';
  import { afterJourney } from '../../../src/campaign/queries/prospect';
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button } from '../../ui';
  import { figuresOf } from './figures';
  import Figures from './Figures.svelte';
  import ForecastDialog from './ForecastDialog.svelte';
  import { runForecast } from './running.svelte';

  /** The command that would carry the plan out. */
  let { command }: { command: CommandInput } = $props();

  const campaign = currentCampaign();
  let open = $state(false);

  const plan = $derived.by(() => {
    // The next journey may be planned while this one is still under way.
    const state = command.type === 'StartJourney' ? afterJourney(campaign.state) : campaign.state;
    const decided = attempt(() => decide(state, $state.snapshot(command) as CommandInput));
    return decided instanceof Refusal ? undefined : { state, commands: [decided.command] };
  });
  const running = runForecast(() =>
    plan && !open ? { cases: [{ ...plan, levers: {} }], runs: 2000, advise: false } : undefined,
  );
  const tally = $derived(running.report?.tallies[0]);
</script>

{#if plan}
  <section class="row" aria-label="The odds">
    {#if tally}
      <Figures figures={figuresOf(tally, plan.state.reckoning)} />
    {:else}
      <p class="muted">{running.fault ?? 'Working out the odds…'}</p>
    {/if}
    <Button class="push" icon={Telescope} onclick={() => (open = true)}>Forecast</Button>
  </section>
  {#if open}<ForecastDialog {plan} onclose={() => (open = false)} />{/if}
{/if}

<style>
  section {
    min-height: 3.75rem;
    padding-inline: var(--space-4);
  }
</style>
