<script lang="ts">
  import BookUser from '@lucide/svelte/icons/book-user';
  import { findNamed } from '../../../src/base/fields';
  import { pageById, pageNamed } from '../../../src/model/world/directory';
  import { PAGE_KINDS, type PageStub } from '../../../src/model/world/page';
  import { peopleAndPlaces } from '../../../src/projections/search/find';
  import { knownPages, occasionsOf } from '../../../src/projections/timeline/occasions';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { KINDS } from '../../parts/notes/kinds';
  import { loaded, watchTimeline } from '../../parts/timeline/loading.svelte';
  import PageDialog from '../../parts/world/PageDialog.svelte';
  import { Button, Card, Empty, Page, Progress } from '../../ui';
  import Mapped from './Mapped.svelte';
  import PageIndex from './PageIndex.svelte';
  import PageView from './PageView.svelte';

  const campaign = currentCampaign();
  const timeline = watchTimeline(campaign);
  const notes = loaded(() => timeline.value?.notes());
  const tellings = loaded(() => timeline.value?.tellings());
  let making = $state.raw<PageStub>();

  const now = $derived(campaign.state);
  const occasions = $derived(
    notes.value && tellings.value && occasionsOf(now, notes.value, tellings.value),
  );
  const known = $derived(occasions && knownPages(now, occasions));
  const all = $derived(peopleAndPlaces(now));
  const picked = $derived.by(() => {
    const mapped = address.param('mapped');
    const id = mapped ? (pageNamed(now, mapped)?.id ?? mapped) : Number(address.param('page'));
    const usual = all.find(({ kind }) => !address.param('places') || kind !== 'person');
    return all.find((each) => each.id === id) ?? usual ?? all[0];
  });
  const page = $derived(typeof picked?.id === 'number' ? pageById(now, picked.id) : undefined);

  shortcut({
    keys: ['n'],
    does: 'Make a new page',
    run: () => (making = { kind: 'person', name: '' }),
  });
</script>

{#snippet newPages()}
  {#each PAGE_KINDS as kind (kind)}
    <Button icon={KINDS[kind].icon} onclick={() => (making = { kind, name: '' })}>
      New {kind}
    </Button>
  {/each}
{/snippet}

<Page title="World" lede="People and places." actions={picked && newPages} fill>
  {#if !picked}
    <Empty title="Nobody and nowhere yet" icon={BookUser} actions={newPages}>
      Type @ and a name in any note, and its page is made. Each page then keeps track of where it
      came up. Legs that a Cartographer maps are kept here too.
    </Empty>
  {:else}
    <div class="spread">
      <PageIndex {all} {picked} {known} />
      <div class="leaf">
        {#if timeline.share !== undefined}
          <Progress label="Reading through the campaign" value={timeline.share} />
        {/if}
        {#if page}
          {#key page.id}<PageView {page} {occasions} known={known?.has(page.id)} />{/key}
        {:else}
          {const leg = $derived(findNamed(now.places, picked.title))}
          <Card title={picked.title}>
            {#if leg}<Mapped {leg} />{/if}
            <div>
              <Button onclick={() => (making = { kind: 'place', name: picked.title })}>
                Write its page
              </Button>
            </div>
          </Card>
        {/if}
      </div>
    </div>
  {/if}
</Page>
{#if making}<PageDialog stub={making} onclose={() => (making = undefined)} />{/if}

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 56rem);
    gap: var(--space-5);
    min-height: 0;
  }

  .leaf {
    position: relative;
    overflow-y: auto;
  }

  @media (width < 48rem) {
    .spread {
      flex: none;
      grid-template: 14rem auto / minmax(0, 1fr);
    }
  }
</style>
