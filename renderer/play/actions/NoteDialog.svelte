<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();

  let text = $state('');
  let shared = $state(false);

  function saveOnModEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      (event.target as HTMLTextAreaElement).form?.requestSubmit();
    }
  }
</script>

<FormDialog
  title="Write a note"
  action="Save note"
  onsubmit={() => campaign.give({ type: 'WriteNote', text, secret: !shared })}
  {onclose}
>
  <TextField
    label="Note"
    name="text"
    rows={5}
    hint="It goes into the journal at this point. Ctrl + Enter saves."
    bind:value={text}
    onkeydown={saveOnModEnter}
  />
  <Checkbox label="The players may read it" bind:checked={shared} />
</FormDialog>
