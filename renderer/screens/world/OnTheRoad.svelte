<!-- @component A place as the road has it: what it offers, its pin, and when the party was last there. -->
<script lang="ts">
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import Footprints from '@lucide/svelte/icons/footprints';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import { listed } from '../../../src/base/phrases';
  import { lastVisit } from '../../../src/campaign/queries/prep';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { OFFER_NAMES, type WorldPage } from '../../../src/model/world/page';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo, hrefTo } from '../../navigation/router.svelte';
  import PreparedDialog from '../../parts/prep/PreparedDialog.svelte';
  import { Button, formState, Notice } from '../../ui';

  let { page }: { page: WorldPage } = $props();

  const campaign = currentCampaign();
  const visiting = formState();
  let preparing = $state(false);

  const now = $derived(campaign.state);
  const last = $derived(lastVisit(now, page.id));
  const map = $derived(now.maps.find(({ hash }) => hash === page.spot?.map));
  const waiting = $derived(
    now.prepared.filter(({ pin, over }) => !over && pin.at === 'place' && pin.page === page.id),
  );

  async function visit(): Promise<void> {
    await campaign.give({ type: 'VisitPlace', page: page.id });
    if (campaign.question) goTo('play');
  }
</script>

<p class="muted">
  {#if now.staying === page.id}
    The party is here.
  {:else if last === undefined}
    The party has not been here.
  {:else}
    Last visited on <a href={hrefTo('timeline', { day: last })}>{dateText(now.reckoning, last)}</a>.
  {/if}
  {#if page.offers?.length}It offers {listed(page.offers.map((offer) => OFFER_NAMES[offer]))}.{/if}
  {#if map}It is pinned on <a href={hrefTo('map', { map: map.hash })}>
      <bdi>{map.name}</bdi>
    </a>.{/if}
  {#each waiting as { id, title } (id)}
    <a class="tag" data-tone="warn" href={hrefTo('prep', { event: id })}><bdi>{title}</bdi></a>
  {/each}
</p>
<div class="row">
  <Button small icon={Footprints} onclick={() => visiting.run(visit)}>Visit it now</Button>
  <Button small icon={FlagTriangleRight} onclick={() => (preparing = true)}>
    Prepare an event here
  </Button>
  {#if now.maps.length > 0}
    <Button
      small
      icon={MapPin}
      href={hrefTo('map', { pin: page.id, ...(map && { map: map.hash }) })}
    >
      {map ? 'Move its pin' : 'Pin it on a map'}
    </Button>
  {/if}
</div>
{#if visiting.message}<Notice tone="bad">{visiting.message}</Notice>{/if}
{#if preparing}
  <PreparedDialog pin={{ at: 'place', page: page.id }} onclose={() => (preparing = false)} />
{/if}
