<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../../src/base/phrases';
  import { totalMiles, type Leg } from '../../../src/model/route/leg';
  import { reversed, reversedName } from '../../../src/model/route/route';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { replaceDraft, type Draft } from '../../parts/legs/draft.svelte';
  import { Button, Dialog, formState, Notice, toast } from '../../ui';

  let { draft, onclose }: { draft: Draft; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const removing = formState();

  function use(name: string, legs: Leg[]): void {
    replaceDraft(draft, name, structuredClone(legs));
    onclose();
  }

  async function remove(name: string): Promise<void> {
    const removed = await removing.run(() => campaign.give({ type: 'RemoveRoute', name }));
    if (removed) toast('Route removed. Undo brings it back.');
  }
</script>

<Dialog title="Saved routes" size="medium" {onclose}>
  <ul class="plain">
    {#each campaign.state.routes as { name, legs } (name)}
      <li class="row">
        <div>
          <h3 dir="auto">{name}</h3>
          <p class="muted truncate">
            {counted(totalMiles(legs), 'mile')}: {legs.map((leg) => leg.name).join(', ')}
          </p>
        </div>
        <Button small label="Use {name}" onclick={() => use(name, legs)}>Use</Button>
        <Button
          small
          label="Use reversed: {name}"
          onclick={() => use(reversedName(name), reversed(legs))}
        >
          Use reversed
        </Button>
        <Button
          small
          variant="quiet"
          icon={Trash}
          label="Remove {name}"
          onclick={() => remove(name)}
        />
      </li>
    {:else}
      <li class="muted">
        None yet. Type a route’s legs, then choose “Save route” to keep it for another day.
      </li>
    {/each}
  </ul>
  {#if removing.message}<Notice tone="bad">{removing.message}</Notice>{/if}
</Dialog>

<style>
  li + li {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  li > div {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
