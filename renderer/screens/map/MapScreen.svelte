<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { LIMITS } from '../../../src/base/limits';
  import { courseOf, type Course } from '../../../src/campaign/queries/trail';
  import { onJourney } from '../../../src/engine/state/state';
  import type { WorldMap } from '../../../src/model/map/map';
  import { PICTURE_TYPES } from '../../../src/model/map/picture-file';
  import { pageById } from '../../../src/model/world/directory';
  import { exploredSpot } from '../../../src/projections/route/treks';
  import { lastJourney } from '../../../src/projections/timeline/recorded';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, goTo, hrefTo } from '../../navigation/router.svelte';
  import { planDraft } from '../../parts/legs/draft.svelte';
  import { loaded, watchTimeline } from '../../parts/timeline/loading.svelte';
  import {
    Button,
    Checkbox,
    Empty,
    FilePicker,
    Notice,
    Page,
    Progress,
    Select,
    formState,
    toast,
  } from '../../ui';
  import { loadMap } from './load-map';
  import MapWorkspace from './MapWorkspace.svelte';
  import RenameMap from './RenameMap.svelte';

  const campaign = currentCampaign();
  const plan = planDraft();
  const timeline = watchTimeline(campaign);
  const trails = loaded(() => timeline.value?.trails());
  const working = formState();
  let loading = $state(false);
  let renaming = $state(false);
  let rescaling = $state(false);

  const { maps } = $derived(campaign.state);
  const course = $derived.by((): Course => {
    if (onJourney(campaign.state) && !campaign.state.journey.exploring)
      return courseOf(campaign.state);
    const party = trails.value?.find(
      ({ journey }) => journey === lastJourney(campaign.state),
    )?.party;
    const { spot } = pageById(campaign.state, campaign.state.staying) ?? {};
    return { behind: [], ahead: [], party: spot ?? party ?? exploredSpot(campaign.state) };
  });
  // Settled on arrival, so that drawing or undoing never turns to another map.
  const usual = [
    plan.legs.findLast(({ path }) => path)?.path?.map,
    onJourney(campaign.state) ? courseOf(campaign.state).party?.map : undefined,
    localStorage.getItem(`map/${campaign.summary.id}`),
  ];
  const map = $derived(
    [address.param('map'), ...usual].flatMap((hash) =>
      maps.filter((each) => each.hash === hash),
    )[0] ?? maps.at(-1),
  );
  const hash = $derived(map?.hash);

  $effect(() => {
    if (hash) localStorage.setItem(`map/${campaign.summary.id}`, hash);
  });

  function turnTo(to: string): void {
    const [draw, pin] = [address.param('draw'), address.param('pin')];
    working.clear();
    rescaling = false;
    goTo('map', { map: to, ...(draw && { draw }), ...(pin && { pin }) });
  }

  async function load(file: File): Promise<void> {
    await working.run(async () => {
      loading = true;
      turnTo(await loadMap(campaign, file).finally(() => (loading = false)));
    });
  }

  async function remove({ hash, name }: WorldMap): Promise<void> {
    if (await working.run(() => campaign.give({ type: 'RemoveMap', hash }))) {
      rescaling = false;
      goTo('map');
      toast(`Removed “${name}”. Undo brings it back.`);
    }
  }
</script>

{#snippet picker(primary: boolean)}
  <FilePicker label="Load a map" accept={PICTURE_TYPES.join()} {primary} onpick={load} />
{/snippet}

<Page title={map?.name ?? 'Map'} fill>
  {#snippet actions()}
    {#if map}
      {#if maps.length > 1}
        <div class="which">
          <Select
            label="Map"
            hideLabel
            options={maps.map(({ hash, name }) => ({ value: hash, label: name }))}
            bind:value={() => map.hash, turnTo}
          />
        </div>
      {/if}
      <Checkbox
        label="Players see the picture"
        bind:checked={
          () => map.shown === true,
          (shown) => working.run(() => campaign.give({ type: 'SaveMap', map: { ...map, shown } }))
        }
      />
      <Button
        variant="quiet"
        icon={Ruler}
        label="Set the scale again"
        onclick={() => (rescaling = true)}
      />
      <Button
        variant="quiet"
        icon={Pencil}
        label="Rename the map"
        onclick={() => (renaming = true)}
      />
      <Button variant="quiet" icon={Trash} label="Remove the map" onclick={() => remove(map)} />
      {@render picker(false)}
    {/if}
  {/snippet}
  {#if loading}<Progress label="Storing the picture" />{/if}
  {#if working.message}<Notice tone="bad">{working.message}</Notice>{/if}
  {#if map}
    {#key hash}
      <MapWorkspace
        {map}
        {plan}
        {course}
        trails={trails.value ?? []}
        reading={timeline.share}
        bind:rescaling
      />
    {/key}
  {:else}
    <Empty title="Unroll your world" icon={MapIcon}>
      <p>
        Load a picture of your campaign’s map and draw routes on it. Waylog measures each leg, moves
        the party along it, and keeps the trail of every journey.
      </p>
      <p class="aside">
        <small>
          A PNG, JPEG or WebP of up to {LIMITS.mapImageBytes / 2 ** 20} MB. No map? You can
          <a href={hrefTo('plan')}>plan without one</a>.
        </small>
      </p>
      {#snippet actions()}{@render picker(true)}{/snippet}
    </Empty>
  {/if}
</Page>
{#if renaming && map}<RenameMap {map} onclose={() => (renaming = false)} />{/if}

<style>
  .which {
    max-width: 12rem;
  }

  .aside {
    margin-top: var(--space-2);
  }
</style>
