<script lang="ts">
  import { PICTURE_TYPES } from '../../../src/model/map/picture-file';
  import { formOf } from '../../../src/model/world/form';
  import type { WorldPage } from '../../../src/model/world/page';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { readSmallPicture } from '../../parts/pictures/read-picture';
  import { loaded } from '../../parts/timeline/loading.svelte';
  import { Button, FilePicker, formState, Notice } from '../../ui';

  let { page }: { page: WorldPage } = $props();

  const campaign = currentCampaign();
  const removing = formState();
  const hash = $derived(page.picture);
  const stored = loaded(() => (hash ? campaign.log.image(hash) : undefined));

  function setPicture(image?: Parameters<typeof campaign.act>[1]): Promise<void> {
    const form = { ...formOf(page, campaign.state), picture: image?.hash };
    return campaign.act(
      (action) => action.give({ type: 'SavePage', id: page.id, page: form }),
      image,
    );
  }

  async function load(file: File): Promise<void> {
    await setPicture(await readSmallPicture(campaign.log, file));
  }
</script>

<div class="stack">
  {#if stored.value}
    <img src="data:{stored.value.mime};base64,{stored.value.data}" alt={page.name} />
  {/if}
  <FilePicker
    label={hash ? 'Another picture' : 'Add a picture'}
    accept={PICTURE_TYPES.join()}
    onpick={load}
  />
  <small class="muted">The players see it with the page.</small>
  {#if hash}
    <Button small variant="quiet" onclick={() => removing.run(setPicture)}>
      Remove the picture
    </Button>
  {/if}
  {#if removing.message}<Notice tone="bad">{removing.message}</Notice>{/if}
</div>

<style>
  div {
    --gap: var(--space-2);
    align-items: center;
    max-width: 13rem;
  }

  img {
    max-width: 100%;
    max-height: 16rem;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    background: var(--paper);
    box-shadow: var(--shadow);
  }
</style>
