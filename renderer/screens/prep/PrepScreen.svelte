<script lang="ts">
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import { expectedDays } from '../../../src/campaign/queries/prep';
  import { pinWords } from '../../../src/campaign/words/prep-words';
  import type { Prepared } from '../../../src/model/prep/prepared';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { address, hrefTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import PreparedDialog from '../../parts/prep/PreparedDialog.svelte';
  import { Button, Empty, Page } from '../../ui';
  import PreparedCard from './PreparedCard.svelte';

  const campaign = currentCampaign();
  let making = $state(false);

  const now = $derived(campaign.state);
  const expected = $derived(expectedDays(now));
  const groups = $derived.by(() => {
    const dayOf = ({ id }: Prepared): number => expected.get(id) ?? 0;
    const waiting = now.prepared.filter(({ over }) => !over);
    return Object.entries({
      Coming: waiting.filter(({ id }) => expected.has(id)).sort((a, b) => dayOf(a) - dayOf(b)),
      'Lying in wait': waiting.filter(({ id }) => !expected.has(id)),
      Over: now.prepared.filter(({ over }) => over).reverse(),
    }).filter(([, events]) => events.length > 0);
  });
  const picked = $derived(
    now.prepared.find(({ id }) => id === Number(address.param('event'))) ?? groups[0]?.[1][0],
  );

  shortcut({ keys: ['n'], does: 'Prepare an event', run: () => (making = true) });
</script>

{#snippet prepare()}
  <Button variant="primary" icon={FlagTriangleRight} onclick={() => (making = true)}>
    Prepare an event
  </Button>
{/snippet}

<Page title="Prep" actions={picked && prepare} fill>
  {#if picked}
    <div class="spread">
      <nav aria-label="Prepared events">
        {#each groups as [heading, events] (heading)}
          <h2 class="eyebrow">{heading}</h2>
          <ul class="plain">
            {#each events as event (event.id)}
              <li>
                <a
                  href={hrefTo('prep', { event: event.id })}
                  aria-current={event === picked || undefined}
                >
                  <bdi class="truncate">{event.title}</bdi>
                  <small class="muted truncate">{pinWords(event.pin, now)}</small>
                </a>
              </li>
            {/each}
          </ul>
        {/each}
      </nav>
      <div class="leaf">
        {#key picked.id}<PreparedCard event={picked} expected={expected.get(picked.id)} />{/key}
      </div>
    </div>
  {:else}
    <Empty title="Nothing lies in wait" icon={FlagTriangleRight} actions={prepare}>
      Write a set piece, and pin it to a mile of the road, a date or a place. Play stops when the
      party gets there, and the players know nothing of it until you run it.
    </Empty>
  {/if}
</Page>
{#if making}<PreparedDialog onclose={() => (making = false)} />{/if}

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 17rem minmax(0, 48rem);
    gap: var(--space-5);
    min-height: 0;
  }

  nav,
  .leaf {
    position: relative;
    overflow-y: auto;
  }

  h2 {
    border-bottom: 1px solid var(--line);
  }

  ul {
    margin-block: var(--space-1) var(--space-3);
  }

  a {
    display: grid;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
    outline-offset: -2px;
  }

  bdi {
    font: 600 var(--text-lg) / 1.2 var(--serif);
  }

  a:hover,
  a[aria-current] {
    background: var(--accent-wash);
  }

  @media (width < 48rem) {
    .spread {
      flex: none;
      grid-template: 14rem auto / minmax(0, 1fr);
    }
  }
</style>
