<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { Prospect } from '../../../src/campaign/queries/prospect';
  import { dateText, shortDateText } from '../../../src/model/calendar/reckoning';
  import { currentCampaign } from '../../campaign/current.svelte';
  import WhyRule from '../../parts/rulebook/WhyRule.svelte';
  import { Button, formState } from '../../ui';

  let { prospect }: { prospect: Prospect } = $props();

  const campaign = currentCampaign();
  const stocking = formState();

  const { reckoning, rations: carried } = $derived(campaign.state);
  const { outlook, from, days, rations, spokenFor } = $derived(prospect);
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
