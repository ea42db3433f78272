<!-- @component One map, with all that is drawn on it and the panel for what the DM is doing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { outlookOf } from '../../../src/campaign/pending';
  import { walkedOf, type Course, type Trail } from '../../../src/campaign/queries/trail';
  import { onJourney } from '../../../src/engine/state/state';
  import type { ScaledMap } from '../../../src/model/map/drawing';
  import { onMap, pointsOn, type Path, type Point } from '../../../src/model/map/line';
  import type { WorldMap } from '../../../src/model/map/map';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, goTo } from '../../navigation/router.svelte';
  import { changeDraft, type Draft } from '../../parts/legs/draft.svelte';
  import { keepDraft } from '../../ui';
  import Dot from '../../parts/map/marks/Dot.svelte';
  import Label from '../../parts/map/marks/Label.svelte';
  import LegMarks from '../../parts/map/marks/LegMarks.svelte';
  import Line from '../../parts/map/marks/Line.svelte';
  import PartyMark from '../../parts/map/marks/PartyMark.svelte';
  import PlaceMark from '../../parts/map/marks/PlaceMark.svelte';
  import PinPanel from './PinPanel.svelte';
  import { Pen } from './route/pen.svelte';
  import PenMarks from './route/PenMarks.svelte';
  import RoutePanel from './route/RoutePanel.svelte';
  import ScalePanel from './ScalePanel.svelte';
  import TravelsPanel from './TravelsPanel.svelte';
  import Viewport from '../../parts/map/viewport/Viewport.svelte';

  interface Props {
    map: WorldMap;
    plan: Draft;
    course: Course;
    trails: readonly Trail[];
    reading: number | undefined;
    rescaling: boolean;
  }

  let { map, plan, course, trails, reading, rescaling = $bindable() }: Props = $props();

  const campaign = currentCampaign();
  const change = changeDraft();
  const hash = untrack(() => map.hash);
  let viewport = $state<Viewport>();
  let pinPanel = $state<PinPanel>();
  let measure = $state(
    keepDraft(
      'map-scale',
      () => ({ ends: [] as Point[], miles: undefined as number | undefined }),
      {
        about: () => hash,
        fits: ({ ends }) => ends.length <= 2 && ends.every(([x, y]) => Number.isFinite(x + y)),
      },
    ),
  );
  let pen = $state.raw<Pen>();
  let picked = $state.raw<Trail>();

  const journeyState = $derived(onJourney(campaign.state) ? campaign.state : undefined);
  const ends = $derived($state.snapshot(measure.ends));
  const scale = $derived(map.milesPerPixel);
  const scaling = $derived(rescaling || scale === null);
  const drawing = $derived(scaling ? undefined : address.param('draw'));
  const pinning = $derived(
    scaling ? undefined : pageById(campaign.state, Number(address.param('pin'))),
  );
  const pinned = $derived(campaign.state.pages.filter(({ spot }) => spot?.map === hash));
  const changed = $derived(drawing === 'change' ? journeyState?.journey.legs : undefined);
  const planned = $derived((pen?.draft ?? plan).legs);
  const trailsHere = $derived(trails.filter(({ behind }) => here(behind).length > 0));
  const shown = $derived(trailsHere.find(({ journey }) => journey === picked?.journey));

  function here(paths: readonly (Path | undefined)[]): Point[][] {
    return paths.map((path) => pointsOn(hash, { path })).filter((line) => line.length > 0);
  }

  $effect(() => {
    const [wanted, changing] = [drawing, changed && untrack(() => journeyState)];
    untrack(() => {
      const scaled = (): ScaledMap => ({ hash, milesPerPixel: scale ?? 1 });
      if (!wanted) pen = undefined;
      else if (changing) pen = new Pen(change, scaled, outlookOf(changing).leg, walkedOf(changing));
      else pen = new Pen(plan, scaled);
    });
  });

  $effect(() => {
    if (scaling || drawing || address.param('pin')) viewport?.focus();
  });

  function place(point: Point, page?: number): void {
    if (scaling) measure.ends = ends.length === 1 ? [...ends, point] : [point];
    else if (pinning) void pinPanel?.pinAt(point);
    else pen?.place(point, page);
  }

  function fromTheParty(): void {
    if (course.party) place(onMap(map, course.party.point), campaign.state.staying);
  }

  function toMap(point?: Point): void {
    viewport?.focus();
    if (point) viewport?.centreOn(point);
  }

  function pick(trail: Trail | undefined): void {
    picked = trail;
    if (trail) viewport?.show(here(trail.behind).flat());
  }
</script>

<div class="spread">
  <Viewport
    bind:this={viewport}
    {map}
    opening={here([...course.behind, ...course.ahead, ...plan.legs.map(({ path }) => path)]).flat()}
    onplace={scaling || pen || pinning ? (point) => place(point) : undefined}
  >
    {#snippet children(aim)}
      {const lines = $derived(trailsHere.map(({ behind }) => here(behind)))}
      <Line kind="trail" lines={lines.flat()} />
      {#each lines as trail, index (index)}
        <Dot kind="end" layer={0} at={trail.flat().at(-1) as Point} />
      {/each}
      {#if shown && !pen}
        <Line kind="behind" lines={here(shown.behind)} />
        <Label at={here(shown.behind).flat().at(-1) as Point} text={shown.name} />
      {/if}
      {#if journeyState && !changed}
        <Line kind="ahead" lines={here(course.ahead)} />
        <Line kind="behind" lines={here(course.behind)} />
        <LegMarks map={hash} legs={journeyState.journey.legs} kind="stop" />
      {/if}
      <Line
        kind="planned"
        lines={here(planned.map(({ path }, at) => (at === pen?.index ? undefined : path)))}
      />
      <LegMarks map={hash} legs={planned} kind="point" />
      {#each pinned as { id, name, spot } (id)}
        {#if spot}
          <PlaceMark
            at={spot.point}
            {name}
            onclick={() =>
              scaling || pen || pinning ? place(spot.point, id) : goTo('world', { page: id })}
          />
        {/if}
      {/each}
      {#if scaling}
        <Line kind="picked" lines={[ends.length === 1 && aim ? [...ends, aim] : ends]} />
        {#each ends as end, index (index)}
          <Dot
            kind="point"
            at={end}
            ondrop={(to) => (measure.ends = ends.with(index, onMap(map, to)))}
          />
        {/each}
      {:else if pen}
        <PenMarks {pen} {aim} inside={(point) => onMap(map, point)} />
      {/if}
      {#if course.party?.map === hash}
        {const { point } = $derived(course.party)}
        <PartyMark
          at={point}
          astray={!!journeyState && outlookOf(journeyState).offCourse > 0}
          onclick={() => (pen?.canTurnOff ? pen.turnOff() : fromTheParty())}
        />
      {/if}
    {/snippet}
  </Viewport>
  <div class="panel stack">
    {#if scaling}
      <ScalePanel
        {map}
        bind:draft={measure}
        onclose={() => {
          rescaling = false;
          toMap();
        }}
      />
    {:else if pinning}
      <PinPanel bind:this={pinPanel} map={hash} page={pinning} />
    {:else if pen}
      <RoutePanel
        onstart={course.party?.map === hash ? fromTheParty : undefined}
        {pen}
        changing={!!changed}
        {toMap}
        onclose={() => {
          goTo('map', { map: hash });
          toMap();
        }}
      />
    {:else}
      <TravelsPanel
        map={hash}
        party={course.party}
        trails={trailsHere}
        {reading}
        picked={shown}
        onpick={pick}
        onfind={() => toMap(course.party?.point)}
      />
    {/if}
  </div>
</div>

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18rem;
    gap: var(--space-4);
    min-height: 0;
  }

  .panel {
    --gap: var(--space-2);
  }

  @media (width < 48rem) {
    .spread {
      flex: none;
      grid-template: 60vh auto / minmax(0, 1fr);
    }
  }
</style>
