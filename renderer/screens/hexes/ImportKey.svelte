<script lang="ts">
  import { counted, listed, listedNames } from '../../../src/base/phrases';
  import { keying, newBrushes, replacesKey } from '../../../src/engine/explore/keying';
  import type { KeyPreview } from '../../../src/formats/hex-key/read';
  import { keyedAt, onGrid, type HexGrid } from '../../../src/model/hex/grid';
  import { hexNumber } from '../../../src/model/hex/hex';
  import { currentCampaign } from '../../campaign/current.svelte';
  import SourcePicker from '../../parts/imports/SourcePicker.svelte';
  import { Button, Dialog, discardDraft, formState, keepDraft, Notice, toast } from '../../ui';

  let { grid, onclose }: { grid: HexGrid; onclose: () => void } = $props();

  const SHOWN = 8;
  const campaign = currentCampaign();
  const adding = formState();
  const cells = keepDraft('import-key', () => ({ pasted: '' }));
  let preview = $state.raw<KeyPreview>();

  const entries = $derived(preview?.hexes.filter(({ hex }) => onGrid(grid, hex)) ?? []);
  const warnings = $derived.by(() => {
    const off = preview?.hexes.filter(({ hex }) => !onGrid(grid, hex)) ?? [];
    const replaced = entries.filter(
      (entry) => replacesKey(entry) && keyedAt(grid, entry.hex),
    ).length;
    const brushes = newBrushes(grid, entries).map(({ name }) => `“${name}”`);
    return [
      ...(preview?.warnings ?? []),
      off[0] &&
        `Left out, as off this grid: ${counted(off.length, 'hex', 'hexes')}, such as ${hexNumber(off[0].hex)}.`,
      replaced > 0 && `This replaces the key’s entry for ${counted(replaced, 'hex', 'hexes')}.`,
      brushes.length > 0 && `New brushes: ${listed(brushes)}.`,
    ].filter((warning) => typeof warning === 'string');
  });

  function finish(): void {
    discardDraft(cells);
    onclose();
  }

  async function use(): Promise<void> {
    if (!(await adding.run(() => campaign.give(...keying(campaign.state, grid, entries))))) return;
    toast(`Keyed ${counted(entries.length, 'hex', 'hexes')}.`);
    finish();
  }
</script>

<Dialog title="Import a key" size="medium" {onclose}>
  <p class="muted">
    A CSV, xlsx or Markdown table with a hex on each row, under the heading Hex, and any of Terrain,
    Place, Read aloud, Notes, DC and Lore.
  </p>
  <SourcePicker
    accept=".csv,.tsv,.txt,.md,.xlsx"
    bind:pasted={cells.pasted}
    job={{ kind: 'hex-key' }}
    bind:preview
  />
  {#if preview}
    <table>
      <thead><tr><th>Hex</th><th>Terrain</th><th>Place</th><th>Notes</th></tr></thead>
      <tbody>
        {#each entries.slice(0, SHOWN) as { hex, terrain, places, note } (hex.join())}
          <tr>
            <th scope="row">{hexNumber(hex)}</th>
            <td dir="auto">{terrain}</td>
            <td dir="auto">{listedNames(places)}</td>
            <td dir="auto">{note?.slice(0, 80)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if entries.length > SHOWN}<small class="muted">And {entries.length - SHOWN} more.</small>{/if}
    {#each warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}
    {#if adding.message}<Notice tone="bad">{adding.message}</Notice>{/if}
    <div class="row">
      <Button variant="primary" disabled={entries.length === 0} onclick={use}>
        Key {counted(entries.length, 'hex', 'hexes')}
      </Button>
      <Button variant="quiet" onclick={finish}>Cancel</Button>
    </div>
  {/if}
</Dialog>
