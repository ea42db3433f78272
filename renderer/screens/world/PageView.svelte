<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { listed } from '../../../src/base/phrases';
  import { pageNamed } from '../../../src/model/world/directory';
  import type { WorldPage } from '../../../src/model/world/page';
  import type { Occasion } from '../../../src/projections/timeline/occasions';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { KINDS } from '../../parts/notes/kinds';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import PageDialog from '../../parts/world/PageDialog.svelte';
  import { Button, Card, formState, Notice, toast } from '../../ui';
  import CameUp from './CameUp.svelte';
  import Mapped from './Mapped.svelte';
  import OnTheRoad from './OnTheRoad.svelte';
  import PagePicture from './PagePicture.svelte';

  interface Props {
    page: WorldPage;
    /** These two are missing until the campaign has been read. */
    occasions: readonly Occasion[] | undefined;
    known: boolean | undefined;
  }

  let { page, occasions, known }: Props = $props();

  const campaign = currentCampaign();
  const removing = formState();
  let editing = $state(false);

  const mapped = $derived(
    campaign.state.places.filter(({ name }) => pageNamed(campaign.state, name) === page),
  );
  const others = (secret: boolean): string =>
    listed(page.otherNames.filter((other) => other.secret === secret).map(({ name }) => name));

  async function remove(): Promise<void> {
    const { id, name } = page;
    await campaign.give({ type: 'RemovePage', id });
    toast(`“${name}” is removed, and its mentions are plain words. Undo brings it back.`);
  }

  shortcut({ keys: ['e'], does: 'Edit this page', run: () => (editing = true) });
</script>

<Card aria-label={page.name} aria-busy={!occasions}>
  <div class="top">
    <div class="stack">
      <header>
        <p class="row">
          <span class="eyebrow">{KINDS[page.kind].name}</span>
          {#if known !== undefined}
            <span class="tag" data-tone={known ? 'info' : undefined}>
              {known ? 'Known to the players' : 'The players have not heard of it'}
            </span>
          {/if}
        </p>
        <h2><bdi>{page.name}</bdi></h2>
        {#if others(false)}<p class="also">Also called <bdi>{others(false)}</bdi></p>{/if}
      </header>
      {#if page.about.text}
        <div class="prose"><WrittenText writing={page.about} /></div>
      {:else}
        <p class="muted">Nothing is written for the players yet.</p>
      {/if}
      {#if page.kind === 'place'}<OnTheRoad {page} />{/if}
      {#each mapped as leg (leg.name)}<Mapped {leg} />{/each}
      {#if page.secrets.text || others(true)}
        <section class="secrets" aria-label="Secrets">
          <h3 class="eyebrow">For you alone</h3>
          {#if others(true)}<p class="also">Secretly <bdi>{others(true)}</bdi></p>{/if}
          <div class="prose"><WrittenText writing={page.secrets} /></div>
        </section>
      {/if}
      <div class="row">
        <Button small icon={Pencil} onclick={() => (editing = true)}>Edit</Button>
        <Button small variant="quiet" icon={Trash} onclick={() => removing.run(remove)}>
          Remove
        </Button>
      </div>
      {#if removing.message}<Notice tone="bad">{removing.message}</Notice>{/if}
    </div>
    <PagePicture {page} />
  </div>
  {#if occasions}<CameUp {page} {occasions} />{/if}
</Card>
{#if editing}<PageDialog {page} onclose={() => (editing = false)} />{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
  }

  .top > .stack {
    flex: 1 1 18rem;
  }

  h2 {
    font-size: 2.25rem;
    font-weight: 500;
  }

  .also {
    color: var(--ink-soft);
    font: italic 1.0625rem / 1.35 var(--serif);
  }

  .secrets {
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper);
  }
</style>
