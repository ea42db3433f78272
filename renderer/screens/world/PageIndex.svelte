<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { find, type Findable } from '../../../src/projections/search/find';
  import { address } from '../../navigation/router.svelte';
  import { KINDS } from '../../parts/notes/kinds';
  import { Button, Segmented, TextField } from '../../ui';

  interface Props {
    all: readonly Findable[];
    picked: Findable;
    /** The pages that the players may see, once that is worked out. */
    known: Set<number> | undefined;
  }

  let { all, picked, known }: Props = $props();

  const AT_A_TIME = 100;
  const SORTS = ['All', 'People', 'Places'].map((label) => ({ value: label, label }));

  let query = $state('');
  let sort = $state(address.param('places') ? 'Places' : 'All');
  let shown = $state(AT_A_TIME);

  const found = $derived(
    find(
      all.filter(({ kind }) => sort === 'All' || (kind === 'person') === (sort === 'People')),
      query,
    ),
  );
</script>

<nav class="stack" aria-label="Pages">
  <TextField
    type="search"
    label="Search the pages"
    hideLabel
    placeholder="Search"
    bind:value={query}
  />
  <Segmented small label="Show" hideLabel options={SORTS} bind:value={sort} />
  <ul class="plain">
    {#each found.slice(0, shown) as { kind, id, title } (id)}
      {const Icon = $derived(KINDS[kind].icon)}
      <li>
        <a href={KINDS[kind].href(id)} aria-current={id === picked.id ? 'page' : undefined}>
          <Icon size={15} aria-hidden="true" />
          <bdi class="truncate">{title}</bdi>
          {#if known && typeof id === 'number' && !known.has(id)}
            <span class="push" title="The players have not heard of it">
              <EyeOff size={14} aria-hidden="true" />
            </span>
          {/if}
        </a>
      </li>
    {:else}
      <li class="muted">None found.</li>
    {/each}
    {#if found.length > shown}
      <li><Button small repeats onclick={() => (shown += AT_A_TIME)}>Show more</Button></li>
    {/if}
  </ul>
</nav>

<style>
  nav {
    --gap: var(--space-2);
    min-height: 0;
  }

  ul {
    overflow-y: auto;
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-inline-start: 3px solid transparent;
    color: var(--ink-soft);
    outline-offset: -2px;
    text-decoration: none;
  }

  bdi {
    color: var(--ink);
    font: var(--text-lg) / 1.25 var(--serif);
  }

  a:hover,
  a[aria-current] {
    background: var(--paper-sunk);
  }

  a[aria-current] {
    border-color: var(--accent);
  }

  span {
    display: flex;
  }
</style>
