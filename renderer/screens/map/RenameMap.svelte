<script lang="ts">
  import type { WorldMap } from '../../../src/model/map/map';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { FormDialog, TextField } from '../../ui';

  let { map, onclose }: { map: WorldMap; onclose: () => void } = $props();

  const campaign = currentCampaign();
  let name = $derived(map.name);
</script>

<FormDialog
  title="Rename the map"
  action="Rename"
  onsubmit={() => campaign.give({ type: 'SaveMap', map: { ...map, name } })}
  {onclose}
>
  <TextField label="Name" name="map.name" bind:value={name} />
</FormDialog>
