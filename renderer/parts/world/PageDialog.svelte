<!-- @component Rewrites a page or, given none, makes one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { capitalised } from '../../../src/base/phrases';
  import { savingPage } from '../../../src/engine/world/pages';
  import { pageNamed } from '../../../src/model/world/directory';
  import { formOf } from '../../../src/model/world/form';
  import {
    blankWorldPage,
    OFFER_NAMES,
    PAGE_KINDS,
    PLACE_OFFERS,
    type PageStub,
    type WorldPage,
  } from '../../../src/model/world/page';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo } from '../../navigation/router.svelte';
  import { Button, Checkbox, FormDialog, keepDraft, Segmented, TextField } from '../../ui';
  import { KINDS } from '../notes/kinds';
  import NoteField from '../notes/NoteField.svelte';

  interface Props {
    page?: WorldPage;
    /** What a new page starts with. */
    stub?: PageStub;
    onclose: () => void;
  }

  let { page, stub = { kind: 'person', name: '' }, onclose }: Props = $props();

  const campaign = currentCampaign();
  const draft = keepDraft(
    'page',
    () => formOf(page ?? blankWorldPage({ ...stub, id: 0 }), campaign.state),
    { about: () => page?.id ?? stub },
  );
  let names: HTMLElement;

  async function addName(): Promise<void> {
    draft.otherNames.push({ name: '', secret: true });
    await tick();
    [...names.querySelectorAll<HTMLElement>('input:not([type=checkbox])')].at(-1)?.focus();
  }

  async function save(): Promise<void> {
    draft.otherNames = draft.otherNames.filter(({ name }) => name.trim() !== '');
    const { name } = draft;
    await campaign.give(...savingPage(campaign.state, draft, page?.id));
    const saved = pageNamed(campaign.state, name);
    if (saved) goTo('world', { page: saved.id });
  }
</script>

<FormDialog
  {draft}
  title={page ? `Edit ${page.name}` : `A new ${draft.kind}`}
  size="medium"
  action="Save page"
  onsubmit={save}
  {onclose}
>
  <div class="head">
    <TextField
      label="Name"
      name="page.name"
      hint={page && 'A new name reaches every mention.'}
      bind:value={draft.name}
    />
    <Segmented
      label="Kind"
      options={PAGE_KINDS.map((value) => ({ value, label: KINDS[value].name }))}
      bind:value={draft.kind}
    />
  </div>
  <div class="stack" bind:this={names}>
    {#each draft.otherNames as other, index (other)}
      <div class="other">
        <TextField
          label="Other name {index + 1}"
          hideLabel
          name="page.otherNames.{index}.name"
          placeholder="the pilgrim"
          bind:value={other.name}
        />
        <Checkbox
          label="The players know whose name it is"
          bind:checked={() => !other.secret, (known) => (other.secret = !known)}
        />
        <Button
          variant="quiet"
          icon={X}
          label="Remove other name {index + 1}"
          onclick={() => draft.otherNames.splice(index, 1)}
        />
      </div>
    {/each}
    <div><Button small icon={Plus} onclick={addName}>Add another name</Button></div>
  </div>
  {#if draft.kind === 'place'}
    <div class="row" role="group" aria-label="What it offers">
      {#each PLACE_OFFERS as offer (offer)}
        <Checkbox
          label={capitalised(OFFER_NAMES[offer])}
          bind:checked={
            () => draft.offers?.includes(offer) ?? false,
            (on) =>
              (draft.offers = PLACE_OFFERS.filter((each) =>
                each === offer ? on : draft.offers?.includes(each),
              ))
          }
        />
      {/each}
    </div>
  {/if}
  <NoteField
    label="What the players may know"
    name="page.about"
    rows={4}
    hint="They see it once the page has come up in something public. @ mentions another page."
    bind:value={draft.about}
  />
  <NoteField
    label="Secrets"
    name="page.secrets"
    rows={4}
    hint="For you alone."
    bind:value={draft.secrets}
  />
</FormDialog>

<style>
  .head,
  .other {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
  }

  .other {
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
  }

  .stack {
    --gap: var(--space-1);
  }
</style>
