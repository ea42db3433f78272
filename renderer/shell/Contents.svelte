<script lang="ts">
  import { CONTENTS, type ScreenName } from '../navigation/contents';
  import { hrefTo } from '../navigation/router.svelte';

  interface Props {
    current: ScreenName;
    offered: readonly ScreenName[];
    onpick: () => void;
  }

  let { current, offered, onpick }: Props = $props();
</script>

{#snippet link(name: ScreenName)}
  <a
    href={hrefTo(name.toLowerCase())}
    aria-current={name === current ? 'page' : undefined}
    onclick={onpick}
  >
    {name}
  </a>
{/snippet}

<nav aria-label="Screens">
  {#each Object.entries(CONTENTS) as [group, all] (group)}
    {const rows = $derived(
      all
        .map((row) => row.filter((name) => offered.includes(name)))
        .filter((row) => row.length > 0),
    )}
    {#if rows.length > 0}
      <div>
        <p class="eyebrow" aria-hidden="true">{group}</p>
        <ul class="plain" aria-label={group}>
          {#each rows as row (row[0])}
            {#each row.includes(current) ? row : row.slice(0, 1) as name, index (name)}
              <li class={{ under: index > 0 }}>{@render link(name)}</li>
            {/each}
          {/each}
        </ul>
      </div>
    {/if}
  {/each}
</nav>

<style>
  nav {
    display: grid;
    gap: clamp(var(--space-2), 2vh, var(--space-5));
    padding: var(--space-2) 0 0 var(--space-2);
  }

  p {
    padding: 0 var(--space-2) 0.125rem;
    font-size: 0.6875rem;
  }

  a {
    display: block;
    padding-inline: var(--space-2);
    border-radius: var(--radius-lg) 0 0 var(--radius-lg);
    color: var(--ink);
    font: 500 1.125rem / clamp(1.625rem, 4.2vh, 2rem) var(--serif);
    text-decoration: none;
    outline-offset: -2px;
  }

  .under {
    margin-inline-start: var(--space-3);
  }

  .under a {
    font-size: var(--text-md);
    font-style: italic;
    line-height: 1.625rem;
  }

  a:hover {
    background: var(--paper-sunk);
  }

  /* The open screen's tab is cut from the same paper as its page. */
  a[aria-current] {
    background: var(--paper);
    color: var(--accent);
    font-weight: 700;
  }

  @media (width < 56rem) {
    nav {
      grid-template-columns: repeat(3, 1fr);
      padding: var(--space-3);
    }

    a {
      border-radius: var(--radius-lg);
    }
  }
</style>
