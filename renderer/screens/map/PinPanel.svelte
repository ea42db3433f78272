<!-- @component Chooses the place that the next click on the map will pin. -->
<script lang="ts">
  import type { Point } from '../../../src/model/map/line';
  import { formOf } from '../../../src/model/world/form';
  import type { WorldPage } from '../../../src/model/world/page';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { Button, formState, Notice, Select, toast } from '../../ui';

  let { map, page }: { map: string; page: WorldPage } = $props();

  const campaign = currentCampaign();
  const pinning = formState();
  const places = $derived(campaign.state.pages.filter(({ kind }) => kind === 'place'));
  const close = (): void => goTo('map', { map });

  /** Without a point, the pin is taken out. */
  export async function pinAt(point?: Point): Promise<void> {
    const { id, name } = page;
    const form = { ...formOf(page, campaign.state), spot: point && { map, point } };
    if (!(await pinning.run(() => campaign.give({ type: 'SavePage', id, page: form })))) return;
    toast(point ? `“${name}” is pinned.` : `The pin of “${name}” is taken out.`);
    close();
  }

  shortcut({ keys: ['Escape'], does: 'Stop pinning', run: close });
</script>

<header class="row">
  <h2>Pin a place</h2>
  <Button small variant="quiet" class="push" onclick={close}>Close</Button>
</header>
<Select
  label="Place"
  options={places.map(({ id, name }) => ({ value: id, label: name }))}
  bind:value={() => page.id, (pin) => goTo('map', { map, pin })}
/>
<p class="muted">Click where it lies, or use the arrow keys and Enter.</p>
{#if page.spot}<div><Button small onclick={() => pinAt()}>Take its pin out</Button></div>{/if}
{#if pinning.message}<Notice tone="bad">{pinning.message}</Notice>{/if}
