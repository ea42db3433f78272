<!-- @component Campaigns that are not on the shelf, one a line: the name, a date and a button. -->
<script lang="ts" generics="T extends { id: string; name: string }">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lede: string;
    campaigns: readonly T[];
    rest: Snippet<[T]>;
    /** What can be done to them all. */
    children?: Snippet;
  }

  let { title, lede, campaigns, rest, children }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div>
    <h2 {id}>{title}</h2>
    <p class="muted">{lede}</p>
  </div>
  <ul class="plain">
    {#each campaigns as campaign (campaign.id)}
      <li>
        <span class="truncate" dir="auto" title={campaign.name}>{campaign.name}</span>
        {@render rest(campaign)}
      </li>
    {/each}
  </ul>
  {@render children?.()}
</section>

<style>
  section {
    --gap: var(--space-2);
    max-width: 42rem;
  }

  h2 {
    font-size: var(--text-lg);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  span {
    font: 500 1.125rem var(--serif);
  }
</style>
