<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { Prospect } from '../../../src/campaign/queries/prospect';
  import { amountIn } from '../../../src/engine/stores/pools';
  import { dateText, shortDateText } from '../../../src/model/calendar/reckoning';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import { currentCampaign } from '../../campaign/current.svelte';
  import WhyRule from '../../parts/reference/WhyRule.svelte';
  import CarryWater from '../../parts/stores/CarryWater.svelte';
  import { Button, formState } from '../../ui';

  let { prospect }: { prospect: Prospect } = $props();

  const campaign = currentCampaign();
  const stocking = formState();

  const { reckoning, rations: carried } = $derived(campaign.state);
  const { outlook, from, days, rations, spokenFor, water } = $derived(prospect);
  const short = $derived(rations + spokenFor - carried);

  function stockUp(): void {
    void stocking.run(() => campaign.give({ type: 'Correct', why: 'restock', rations: short }));
  }
</script>

<dl class="row">
  <div>
    <dt class="eyebrow">From {shortDateText(reckoning, from)}</dt>
    <dd>{counted(days, 'day')}</dd>
  </div>
  <div>
    <dt class="eyebrow">Arrival, if all goes well</dt>
    <dd>{dateText(reckoning, outlook.arrival)}</dd>
  </div>
  {#if outlook.checks.length > 0}
    <div>
      <dt class="eyebrow">
        Checks
        <WhyRule topic="Rounds of checks" section="rounds-of-checks">
          Everybody with a role rolls every few travel days, more often in the colder seasons, and
          at least once on any journey.
        </WhyRule>
      </dt>
      <dd>{counted(outlook.checks.length, 'round')}</dd>
    </div>
  {/if}
  {#if !isOff(prospect.under, 'food')}
    <div>
      <dt class="eyebrow">Rations</dt>
      <dd class="row">
        {rations} needed{spokenFor > 0 ? `, after ${spokenFor} for this journey` : ''}, {carried} carried
        {#if short > 0}
          <span class="tag" data-tone="warn">{short} short</span>
          <Button small onclick={stockUp}>Stock up</Button>
        {/if}
        {#if stocking.message}<span class="refusal" role="alert">{stocking.message}</span>{/if}
      </dd>
    </div>
  {/if}
  {#if water}
    <div>
      <dt class="eyebrow">
        Water
        <WhyRule topic="Water" section="water">
          The most that is drunk between one fresh water and the next, if nothing is foraged and no
          day is lost.
        </WhyRule>
      </dt>
      <dd class="row">
        {counted(water.needed, 'gallon')} needed, {amountIn(campaign.state, 'water')} carried
        {#if water.dryOn !== null}
          <span class="tag" data-tone="warn">
            Runs dry on {shortDateText(reckoning, water.dryOn)}
          </span>
          <CarryWater gallons={water.needed} />
        {/if}
      </dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    --gap: var(--space-1) var(--space-5);
    align-items: start;
  }

  dt {
    display: flex;
    align-items: center;
    height: 1.05rem;
  }

  dd {
    font: 600 var(--text-lg) / var(--control-sm) var(--serif);
    font-variant-numeric: lining-nums;
  }

  dd :global(.button) {
    font-family: var(--sans);
  }
</style>
