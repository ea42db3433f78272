<script lang="ts">
  import type { Point } from '../../../src/model/map/line';
  import type { WorldMap } from '../../../src/model/map/map';
  import { scaleFrom } from '../../../src/model/map/scale';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Button, discardDraft, Form, formState, NumberField } from '../../ui';

  interface Props {
    map: WorldMap;
    draft: { ends: Point[]; miles: number | undefined };
    onclose: () => void;
  }

  let { map, draft = $bindable(), onclose }: Props = $props();

  const PROMPTS = ['Click the first point.', 'Now click the second.', 'How far apart are they?'];
  const campaign = currentCampaign();
  const form = formState();
  const id = $props.id();
  const { ends } = $derived(draft);

  $effect(() => {
    form.clear();
    if (ends.length === 2) document.getElementById(id)?.querySelector('input')?.focus();
  });

  async function save(): Promise<void> {
    const milesPerPixel = scaleFrom(ends, draft.miles);
    await campaign.give({ type: 'SaveMap', map: { ...map, milesPerPixel } });
    onclose();
  }

  function cancel(): void {
    discardDraft(draft);
    onclose();
  }
</script>

<Form {draft} {id} {form} onsubmit={save}>
  <h2>Set the scale</h2>
  <p class="muted">
    Mark two points whose distance you know, such as the ends of the map’s own scale bar. The arrow
    keys and <kbd>Enter</kbd> do it too.
  </p>
  <p class="prose" role="status"><strong>{PROMPTS[ends.length]}</strong></p>
  <NumberField label="Miles between them" name="miles" bind:value={draft.miles} />
  <div class="row">
    <Button type="submit" variant="primary">Set the scale</Button>
    {#if map.milesPerPixel}<Button variant="quiet" onclick={cancel}>Cancel</Button>{/if}
  </div>
  {#if map.milesPerPixel}
    <small class="muted">
      The plan in hand is measured again. Saved routes and a journey under way keep their miles.
    </small>
  {/if}
</Form>
