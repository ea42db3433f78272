<!-- @component One hex's entry in the key, and a list of the others. -->
<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { placesIn, preparedIn } from '../../../src/engine/explore/contents';
  import { keyedAt, onGrid, type HexGrid } from '../../../src/model/hex/grid';
  import { hexIn, hexNumber, type Hex } from '../../../src/model/hex/hex';
  import { valueAt } from '../../../src/model/hex/layer';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { landText } from '../../parts/hexes/course';
  import { keyMarks } from '../../../src/projections/route/key-marks';
  import ExploreDialog from '../../parts/hexes/ExploreDialog.svelte';
  import ForTheDm from '../../parts/prep/ForTheDm.svelte';
  import PreparedDialog from '../../parts/prep/PreparedDialog.svelte';
  import { Button, TextField } from '../../ui';
  import KeyDialog from './KeyDialog.svelte';

  let { grid, hex, onfind }: { grid: HexGrid; hex?: Hex; onfind: (hex: Hex) => void } = $props();

  const MOST_LISTED = 50;
  const campaign = currentCampaign();
  let opened = $state<'key' | 'event' | 'explore'>();
  let sought = $state('');
  const onclose = (): void => (opened = undefined);

  const listed = $derived.by(() => {
    const [words, typed] = [sought.trim().toLowerCase(), hexIn(sought)];
    const all = keyMarks(campaign.state, grid).map(({ hex, name }) => ({
      hex,
      text: name ?? keyedAt(grid, hex)?.note ?? 'A prepared event',
    }));
    if (typed && onGrid(grid, typed)) return [{ hex: typed, text: landText(grid, typed) }];
    return all
      .filter(({ text }) => text.toLowerCase().includes(words))
      .sort((a, b) => a.hex[0] - b.hex[0] || a.hex[1] - b.hex[1]);
  });

  shortcut({ keys: ['e'], does: 'Edit the chosen hex', run: () => hex && (opened = 'key') });
</script>

<section class="stack" aria-label="The chosen hex">
  {#if hex && onGrid(grid, hex)}
    <div>
      <h2>Hex {hexNumber(hex)}</h2>
      <p class="muted">{landText(grid, hex)}{valueAt(grid.mapped, hex) ? ', mapped' : ''}</p>
    </div>
    {#each placesIn(campaign.state, grid, hex) as { id, name } (id)}
      <p><a href={hrefTo('world', { page: id })}><bdi>{name}</bdi></a></p>
    {/each}
    {#each preparedIn(campaign.state, grid, hex) as { id, title } (id)}
      <p>Prepared: <a href={hrefTo('prep')}><bdi>{title}</bdi></a></p>
    {/each}
    <ForTheDm writing={{ text: keyedAt(grid, hex)?.note ?? '' }} />
    <div class="row">
      <Button small icon={Pencil} onclick={() => (opened = 'key')}>Edit the hex</Button>
      <Button small icon={FlagTriangleRight} onclick={() => (opened = 'event')}>
        Add an event
      </Button>
      {#if !campaign.state.journey}
        <Button variant="primary" icon={Compass} onclick={() => (opened = 'explore')}>
          Explore from here
        </Button>
      {/if}
    </div>
    {#if opened === 'key'}
      <KeyDialog {grid} {hex} {onclose} />
    {:else if opened === 'event'}
      <PreparedDialog pin={{ at: 'hex', grid: grid.id, hex }} {onclose} />
    {:else if opened}
      <ExploreDialog on={grid.id} from={hex} {onclose} />
    {/if}
  {:else}
    <h2>Pick a hex</h2>
    <p>Put a place, a note or a prepared event in it, or set out from it to explore.</p>
  {/if}
</section>
<TextField type="search" label="Find a hex, by number or name" bind:value={sought} />
<ul class="plain" aria-label="The key">
  {#each listed.slice(0, MOST_LISTED) as { hex: each, text } (each.join())}
    <li>
      <button onclick={() => onfind(each)}>
        <b>{hexNumber(each)}</b> <bdi class="truncate">{text}</bdi>
      </button>
    </li>
  {/each}
</ul>
{#if listed.length > MOST_LISTED}<small class="muted">
    And {listed.length - MOST_LISTED} more.
  </small>{/if}

<style>
  section {
    --gap: var(--space-2);
  }

  h2 {
    font-variant-numeric: lining-nums;
  }

  li button {
    display: flex;
    justify-content: start;
    gap: var(--space-2);
    width: 100%;
    border-radius: 0;
    padding: var(--space-1);
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;

    &:hover {
      background: var(--accent-wash);
    }
  }
</style>
