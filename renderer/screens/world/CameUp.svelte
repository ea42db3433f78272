<!-- @component Where and when a page came up, the latest first, and the other pages that name it. -->
<script lang="ts">
  import { excerpt } from '../../../src/base/search';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { piecesOf, plainText } from '../../../src/model/world/mentions';
  import type { WorldPage } from '../../../src/model/world/page';
  import type { Writing } from '../../../src/model/world/writing';
  import { mentionsPage, type Occasion } from '../../../src/projections/timeline/occasions';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { pageHref } from '../../parts/notes/kinds';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import { Button } from '../../ui';

  let { page, occasions }: { page: WorldPage; occasions: readonly Occasion[] } = $props();

  const AT_A_TIME = 25;
  const QUOTED = 280;

  const campaign = currentCampaign();
  const now = $derived(campaign.state);
  const names = (writing: Writing): boolean => mentionsPage(writing, page.id);
  const times = $derived(occasions.filter(({ writing }) => names(writing)).reverse());
  const others = $derived(
    now.pages.filter((other) => other !== page && [other.about, other.secrets].some(names)),
  );
  let shown = $state(AT_A_TIME);

  function quoted(writing: Writing): Writing {
    if (writing.text.length <= QUOTED) return writing;
    const [word = ''] = piecesOf(writing, now).flatMap((piece) =>
      typeof piece !== 'string' && piece.target?.page === page.id ? piece.shown : [],
    );
    return { text: excerpt(plainText(writing, now), word, QUOTED) };
  }
</script>

<h3 class="eyebrow">Where it came up</h3>
{#if times.length > 0}
  <ol class="plain stack" aria-label="Where it came up">
    {#each times.slice(0, shown) as { day, undated, where, session, writing, told }, index (index)}
      {const setting = $derived(
        [...new Set(where), !undated && session !== undefined && `session ${session}`].filter(
          Boolean,
        ),
      )}
      <li>
        <a href={hrefTo('timeline', { day })}>
          {undated ? `Session ${session}` : dateText(now.reckoning, day)}
        </a>
        <div>
          <div class="words"><WrittenText writing={quoted(writing)} /></div>
          <small class="muted"><bdi>{setting.join(' · ')}</bdi></small>
          {#if !told}<span class="tag">Private</span>{/if}
        </div>
      </li>
    {/each}
  </ol>
  {#if times.length > shown}
    <div><Button small repeats onclick={() => (shown += AT_A_TIME)}>Show earlier</Button></div>
  {/if}
{:else}
  <p class="muted">Nowhere yet. Type @ and its name in a note.</p>
{/if}
{#if others.length > 0}
  <h3 class="eyebrow">Named on</h3>
  <ul class="plain row" aria-label="Named on">
    {#each others as { id, name } (id)}<li><a href={pageHref(id)}><bdi>{name}</bdi></a></li>{/each}
  </ul>
{/if}

<style>
  h3 {
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  ol li {
    display: grid;
    grid-template-columns: minmax(0, 9rem) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-3);
  }

  .words {
    font: 1.0625rem / 1.35 var(--serif);
  }

  ul {
    --gap: 0 var(--space-4);
  }
</style>
