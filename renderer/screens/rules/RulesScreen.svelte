<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { tick } from 'svelte';
  import { counted } from '../../../src/base/phrases';
  import { address } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import InForce from '../../parts/reference/InForce.svelte';
  import { hrefToRule } from '../../parts/reference/rule-address';
  import { REFERENCE } from '../../parts/reference/reference';
  import RuleText from '../../parts/reference/RuleText.svelte';
  import { Empty, Notice, Page, TextField } from '../../ui';
  import { marked, search } from './search';

  let query = $state('');
  let tools = $state<HTMLElement>();
  let contents = $state<HTMLElement>();
  let text = $state<HTMLElement>();

  const wanted = $derived(address.param('section'));
  const searching = $derived(query.trim() !== '');
  const found = $derived(search(REFERENCE, query));

  shortcut({
    keys: ['/'],
    does: 'Search the rules',
    run: () => tools?.querySelector('input')?.select(),
  });

  async function turnTo(id: string | undefined): Promise<void> {
    query = '';
    await tick();
    const heading = document.getElementById(`rule-${id}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
    contents?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => void turnTo(wanted));

  // A link to the section that the address already names changes nothing by itself.
  function turnAgain({ target }: MouseEvent): void {
    const href = target instanceof Element && target.closest('a')?.getAttribute('href');
    if (wanted && href === hrefToRule(wanted)) void turnTo(wanted);
  }
</script>

<svelte:document onclick={turnAgain} />

<Page title="Rules" fill>
  {#snippet actions()}
    <small class="muted" role="status">{searching ? counted(found.length, 'section') : ''}</small>
    <search bind:this={tools}>
      <TextField
        type="search"
        label="Search the rules"
        hideLabel
        placeholder="Search the rules"
        oninput={() => text?.scrollTo(0, 0)}
        bind:value={query}
      />
    </search>
  {/snippet}

  <div class="spread">
    <nav aria-label="Sections" bind:this={contents}>
      <ul class="plain">
        {#each found.filter(({ depth }) => depth > 1) as { id, title, depth } (id)}
          <li class={{ part: depth === 2 && !searching }}>
            <a href={hrefToRule(id)} aria-current={id === wanted ? 'location' : undefined}>
              {title}
            </a>
          </li>
        {/each}
      </ul>
    </nav>

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled from the keyboard) -->
    <article tabindex="0" aria-label="The rules" bind:this={text}>
      {#if wanted && !REFERENCE.some(({ id }) => id === wanted)}
        <Notice tone="warn">
          The rules have no section “{wanted}”. Try the list or the search.
        </Notice>
      {/if}
      {#if !searching}<InForce />{/if}
      {#each found as { id, title, depth, part, blocks } (id)}
        <section>
          {#if searching && depth > 2}<p class="eyebrow">{part}</p>{/if}
          {#if depth > 1}
            <svelte:element
              this={searching ? 'h2' : `h${depth}`}
              id="rule-{id}"
              class={depth === 2 && !searching ? 'chapter' : 'rule'}
              tabindex="-1"
            >
              {title}
            </svelte:element>
          {/if}
          <InForce section={id} />
          <RuleText blocks={searching ? marked(blocks, query) : blocks} />
        </section>
      {:else}
        <Empty title="No rule has those words" icon={SearchX}>
          Try fewer, or just the start of one.
        </Empty>
      {/each}
    </article>
  </div>
</Page>

<style>
  .spread {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 13.5rem minmax(0, 50rem);
    justify-content: center;
    gap: var(--space-4);
    min-height: 0;
  }

  nav,
  article {
    position: relative;
    overflow-y: auto;
  }

  nav a {
    display: block;
    padding: 0.125rem var(--space-3);
    border-inline-start: 2px solid var(--line);
    color: var(--ink);
    font-size: 0.9375rem;
    line-height: 1.25rem;
    text-decoration: none;
    outline-offset: -2px;
  }

  .part a {
    padding-inline-start: 0;
    border: 0;
    font: 650 var(--text-lg) / 1.4 var(--serif);
  }

  li + .part {
    margin-top: var(--space-3);
  }

  nav a:hover,
  nav a[aria-current] {
    border-color: var(--accent);
    color: var(--accent);
  }

  nav a[aria-current] {
    font-weight: 650;
  }

  article {
    padding: var(--space-5) clamp(var(--space-4), 4.5vw, 4rem);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
    scroll-padding-top: var(--space-4);
  }

  article > :global(* + section) {
    margin-top: var(--space-5);
  }

  .chapter,
  .rule {
    margin-bottom: var(--space-2);
    outline: 0;
  }

  .chapter {
    padding-block: var(--space-4) var(--space-1);
    border-bottom: 1px solid var(--line-strong);
    font-size: var(--text-2xl);
    font-style: italic;
    font-weight: 500;
  }

  .rule {
    color: var(--accent);
    font-size: var(--text-xl);
  }

  @media (width < 56rem) {
    .spread {
      grid-template: 6rem minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
