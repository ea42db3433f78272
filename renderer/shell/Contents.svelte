<script lang="ts">
  import { hrefTo } from '../navigation/router.svelte';
  import { CONTENTS, type ScreenName } from './screens';

  interface Props {
    current: ScreenName;
    offered: readonly ScreenName[];
    onpick: () => void;
  }

  let { current, offered, onpick }: Props = $props();
</script>

<nav aria-label="Screens">
  {#each Object.entries(CONTENTS) as [group, names] (group)}
    {const listed = $derived(names.filter((name) => offered.includes(name)))}
    {#if listed.length > 0}
      <div>
        <p class="eyebrow" aria-hidden="true">{group}</p>
        <ul class="plain" aria-label={group}>
          {#each listed as name (name)}
            <li>
              <a
                href={hrefTo(name.toLowerCase())}
                aria-current={name === current ? 'page' : undefined}
                onclick={onpick}
              >
                {name}
              </a>
            </li>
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
