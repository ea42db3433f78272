<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { RoutePreview } from '../../../src/formats/route/read';
  import { landName, TERRAINS, type Leg } from '../../../src/model/route/leg';
  import SourcePicker from '../../parts/imports/SourcePicker.svelte';
  import { isBlank } from '../../parts/legs/draft-leg';
  import { addLegs, replaceDraft, type Draft } from '../../parts/legs/draft.svelte';
  import { groundWords } from '../../parts/legs/ground-words';
  import { Button, Dialog, discardDraft, formState, keepDraft, Notice } from '../../ui';

  interface Props {
    draft: Draft;
    pasted?: string;
    onclose: () => void;
  }

  let { draft, pasted, onclose }: Props = $props();

  const adding = formState();
  const cells = keepDraft('import-route', () => ({ pasted: '' }));
  // svelte-ignore state_referenced_locally
  if (pasted) cells.pasted = pasted;
  let preview = $state.raw<RoutePreview>();

  function finish(): void {
    discardDraft(cells);
    onclose();
  }

  function replace(legs: Leg[]): void {
    // A name that was typed for other legs goes with them.
    replaceDraft(draft, draft.legs.every(isBlank) ? draft.name : '', legs);
    finish();
  }

  async function append(legs: Leg[]): Promise<void> {
    if (await adding.run(() => addLegs(draft, legs))) finish();
  }
</script>

<Dialog title="Import a route" size="medium" {onclose}>
  <p class="muted">
    A CSV or xlsx with a leg on each row, under the headings Leg, Miles, Terrain, Way and Land.
    Names and numbers both work. Country, Fresh water and Hot are optional.
  </p>
  <SourcePicker
    accept=".csv,.tsv,.txt,.md,.xlsx"
    bind:pasted={cells.pasted}
    job={{ kind: 'route' }}
    bind:preview
  />
  {#if preview}
    {const legs = $derived(preview.legs)}
    <table>
      <thead>
        <tr>
          <th>Leg</th><th class="numeric">Miles</th><th>Terrain</th><th class="numeric">
            Miles a day
          </th><th>Land</th>
        </tr>
      </thead>
      <tbody>
        {#each legs as leg, index (index)}
          <tr>
            <th scope="row" dir="auto">
              {leg.name} <small class="muted">{groundWords(leg).join(', ')}</small>
            </th>
            <td class="numeric">{leg.miles}</td>
            <td>
              {TERRAINS.find(({ factor }) => factor === leg.factor)?.name} ×{leg.factor}{leg.difficult
                ? ', difficult'
                : ''}
            </td>
            <td class="numeric">{leg.speed}</td>
            <td>{landName(leg.dc)} DC {leg.dc}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#each preview.warnings as warning, index (index)}<Notice tone="warn">{warning}</Notice>{/each}
    {#if adding.message}<Notice tone="bad">{adding.message}</Notice>{/if}
    <div class="row">
      {#if draft.legs.every(isBlank)}
        <Button variant="primary" onclick={() => replace(legs)}>
          Use {counted(legs.length, 'leg')}
        </Button>
      {:else}
        <Button variant="primary" onclick={() => replace(legs)}>Replace the plan’s legs</Button>
        <Button onclick={() => append(legs)}>Add after them</Button>
      {/if}
      <Button variant="quiet" onclick={finish}>Cancel</Button>
    </div>
  {/if}
</Dialog>

<style>
  tbody th {
    overflow-wrap: anywhere;
  }
</style>
