<script lang="ts">
  import type { WorldMap } from '../../../src/model/map/map';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, keepDraft, TextField } from '../../ui';

  let { map, onclose }: { map: WorldMap; onclose: () => void } = $props();

  const campaign = currentCampaign();
  const draft = keepDraft('rename-map', () => ({ name: map.name }), { about: () => map.hash });
</script>

<FormDialog
  {draft}
  title="Rename the map"
  action="Rename"
  onsubmit={() => campaign.give({ type: 'SaveMap', map: { ...map, ...draft } })}
  {onclose}
>
  <TextField label="Name" name="map.name" bind:value={draft.name} />
</FormDialog>
