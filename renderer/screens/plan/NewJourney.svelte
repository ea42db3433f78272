<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Download from '@lucide/svelte/icons/download';
  import Import from '@lucide/svelte/icons/import';
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Eraser from '@lucide/svelte/icons/eraser';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import MapIcon from '@lucide/svelte/icons/map';
  import Route from '@lucide/svelte/icons/route';
  import Scale from '@lucide/svelte/icons/scale';
  import { RULE_SETS, ruleSet } from '../../../src/campaign/registry';
  import { comingRules } from '../../../src/engine/state/rulebooks';
  import { adventurers } from '../../../src/model/party/character';
  import type { Leg } from '../../../src/model/route/leg';
  import { reversed, reversedName } from '../../../src/model/route/route';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo, hrefTo } from '../../navigation/router.svelte';
  import { journeyName, planDraft, replaceDraft, startAt } from '../../parts/legs/draft.svelte';
  import CountWater from '../../parts/stores/CountWater.svelte';
  import { Button, Notice, Page, saveFile, Segmented, TextField } from '../../ui';
  import ImportRoute from './ImportRoute.svelte';
  import Planner from './Planner.svelte';
  import RuleSummaries from './RuleSummaries.svelte';
  import SavedRoutes from './SavedRoutes.svelte';
  import SaveRoute from './SaveRoute.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  const campaign = currentCampaign();
  let draft = $state(planDraft());
  let planner = $state<Planner>();
  let dialog = $state<'routes' | 'import' | 'settings'>();
  let saving = $state.raw<Leg[]>();

  const { journey, party, routes } = $derived(campaign.state);
  const here = $derived(pageById(campaign.state, campaign.state.staying));
  const { rulebook } = $derived(comingRules(campaign.state, draft.rules));
  const nobody = $derived(adventurers(party).length === 0);
  const newcomer = $derived(campaign.state.journeys === 0);
  const onclose = (): void => (dialog = saving = undefined);

  async function setOut(legs: Leg[]): Promise<void> {
    const name = journeyName(draft);
    await campaign.give({ type: 'StartJourney', name, rules: draft.rules, legs });
    goTo('play');
    replaceDraft(draft);
  }

  async function exportPlan(legs: Leg[]): Promise<void> {
    const { writePlan } = await import('../../../src/formats/route/workbook');
    saveFile(journeyName(draft), 'xlsx', await writePlan(journeyName(draft), legs));
  }
</script>

<Page title="Plan">
  {#snippet actions()}
    <Button small icon={MapIcon} href={hrefTo('map', { draw: 'plan' })}>Draw on a map</Button>
    <Button small icon={Route} onclick={() => (dialog = 'routes')}>
      Saved routes ({routes.length})
    </Button>
    <Button small icon={Bookmark} onclick={() => planner?.withLegs((legs) => (saving = legs))}>
      Save route
    </Button>
    <Button small icon={Import} onclick={() => (dialog = 'import')}>Import</Button>
    <Button small icon={Download} onclick={() => planner?.withLegs(exportPlan)}>Export xlsx</Button>
    <Button small icon={Scale} onclick={() => (dialog = 'settings')}>Rule settings</Button>
  {/snippet}
  {#if journey}
    <Notice>
      The party is still on “<bdi>{journey.name}</bdi>”. You can
      <a href={hrefTo('plan', { change: 1 })}>change its remaining legs</a>, or plan the next
      journey here and save it as a route.
    </Notice>
  {:else if nobody}
    <Notice>
      Plan all you like, but somebody has to go: <a href={hrefTo('party')}>add the party</a> before setting
      out.
    </Notice>
  {/if}
  <Planner
    bind:this={planner}
    bind:draft
    action="Set out"
    disabled={!!journey || nobody}
    onsubmit={setOut}
  >
    {#snippet above()}
      <div class="row about">
        <TextField
          label="Journey"
          name="name"
          placeholder={journeyName(draft) || 'Where to?'}
          bind:value={draft.name}
        />
        <Segmented
          label="Rules"
          options={Object.entries(RULE_SETS).map(([value, { title }]) => ({ value, label: title }))}
          bind:value={draft.rules}
        />
        <small class="muted">
          {newcomer ? '' : ruleSet(draft.rules).summary}
          <a
            href={hrefTo('rulebooks', rulebook ? { book: rulebook.name } : { rules: draft.rules })}
          >
            {rulebook ? `By “${rulebook.name}”` : 'Write a rulebook'}
          </a>
        </small>
        <span class="row">
          <CountWater rules={draft.rules} />
          <Button
            small
            variant="quiet"
            icon={ArrowLeftRight}
            onclick={() =>
              planner?.withLegs((legs) =>
                replaceDraft(draft, reversedName(draft.name), reversed(legs)),
              )}
          >
            Reverse
          </Button>
          <Button small variant="quiet" icon={Eraser} onclick={() => replaceDraft(draft)}>
            Clear
          </Button>
          {#if here && !draft.legs[0]?.stops?.some(({ page, mile }) => page === here.id && mile === 0)}
            <Button
              small
              variant="quiet"
              icon={LocateFixed}
              onclick={() => startAt(draft, here.id)}
            >
              Start at <bdi>{here.name}</bdi>
            </Button>
          {/if}
        </span>
      </div>
      {#if newcomer}<RuleSummaries chosen={draft.rules} />{/if}
    {/snippet}
  </Planner>
</Page>
{#if dialog === 'routes'}<SavedRoutes {draft} {onclose} />{/if}
{#if dialog === 'import'}<ImportRoute {draft} {onclose} />{/if}
{#if dialog === 'settings'}<SettingsDialog {onclose} />{/if}
{#if saving}<SaveRoute name={journeyName(draft)} legs={saving} {onclose} />{/if}

<style>
  .about {
    --gap: var(--space-2) var(--space-3);
    align-items: end;
  }

  .about > :global(:first-child) {
    flex: 0 1 13rem;
  }

  small {
    flex: 1 1 9rem;
    align-content: center;
    min-height: var(--control);
    line-height: 1.2;
  }

  small a {
    display: inline-block;
  }
</style>
