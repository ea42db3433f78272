<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Brush, HexGrid } from '../../../src/model/hex/grid';
  import { glyphSprite } from '../../parts/hexes/drawing/glyphs';
  import { Button } from '../../ui';
  import BrushDialog from './BrushDialog.svelte';

  let { grid, chosen = $bindable() }: { grid: HexGrid; chosen: number } = $props();

  const id = $props.id();
  let editing = $state.raw<{ brush?: Brush }>();

  function summary({ id, dc, difficult, impassable }: Brush): string {
    return [impassable ? 'impassable' : `DC ${dc}`, difficult && 'difficult', id === 0 && 'default']
      .filter(Boolean)
      .join(', ');
  }

  function stamp(canvas: HTMLCanvasElement, { country }: Brush): void {
    const pen = canvas.getContext('2d');
    pen?.reset();
    if (country) pen?.drawImage(glyphSprite(country, 32), 8, 2);
  }
</script>

<div role="radiogroup" aria-label="Brush">
  {#each grid.brushes as brush (brush.id)}
    <label>
      <input class="visually-hidden" type="radio" name={id} value={brush.id} bind:group={chosen} />
      <canvas
        width="64"
        height="56"
        style:background={brush.colour}
        {@attach (canvas) => stamp(canvas, brush)}
      ></canvas>
      <bdi class="truncate">{brush.name}</bdi>
      <small class="muted">{summary(brush)}</small>
    </label>
  {/each}
</div>
<div class="row">
  <Button small icon={Plus} onclick={() => (editing = {})}>New brush</Button>
  <Button
    small
    icon={Pencil}
    onclick={() => (editing = { brush: grid.brushes.find((each) => each.id === chosen) })}
  >
    Edit brush
  </Button>
</div>
{#if editing}
  <BrushDialog
    {grid}
    brush={editing.brush}
    onmade={(made) => (chosen = made)}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 3px var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius);
    cursor: pointer;

    &:hover {
      border-color: var(--line);
    }

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-wash);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--info);
    }
  }

  canvas {
    flex: none;
    width: 2rem;
    box-shadow: inset 0 0 6px #4a381840;
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
  }

  small {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
