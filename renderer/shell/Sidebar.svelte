<!-- @component The book's binding: its contents and tools. In a small window it folds into a bar. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import type { Snippet } from 'svelte';
  import { openedCampaign } from '../campaign/current.svelte';
  import type { ScreenName } from '../navigation/contents';
  import { Button } from '../ui';
  import compass from './compass.svg';
  import Contents from './Contents.svelte';
  import FindButton from './finder/FindButton.svelte';

  interface Props {
    current: ScreenName;
    offered: readonly ScreenName[];
    campaignName?: string;
    children: Snippet;
  }

  let { current, offered, campaignName, children }: Props = $props();
  let unfolded = $state(false);
</script>

<header>
  <span class="menu">
    <Button
      variant="quiet"
      icon={Menu}
      repeats
      aria-expanded={unfolded}
      onclick={() => (unfolded = !unfolded)}
    >
      Menu
    </Button>
  </span>
  <div class="title">
    <p class="brand"><img src={compass} alt="" width="28" height="28" />Waylog</p>
    {#if campaignName}<p class="campaign truncate" title={campaignName}>{campaignName}</p>{/if}
  </div>
  {#if openedCampaign()}<FindButton />{/if}
  <div class={['contents', { unfolded }]}>
    <Contents {current} {offered} onpick={() => (unfolded = false)} />
  </div>
  <div class="tools">{@render children()}</div>
</header>

<style>
  header {
    --ink: var(--spine-ink);
    --ink-soft: var(--spine-soft);
    --paper-sunk: #ffffff1a;
    --info: var(--gilt);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding-block: var(--space-4) var(--space-2);
    background: var(--spine);
    color: var(--ink);
  }

  .title {
    min-width: 0;
    padding-inline: var(--space-3);
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    color: var(--gilt);
    font: 600 var(--text-xl) / 1 var(--serif);
  }

  .campaign {
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font: italic 0.9375rem / 1.3 var(--serif);
  }

  .contents {
    flex: 1;
    overflow-y: auto;
  }

  .tools {
    display: flex;
    justify-content: center;
  }

  .tools > :global(.button) {
    width: var(--control-sm);
    min-width: 0;
    padding-inline: 0;
  }

  .menu {
    display: none;
  }

  @media (width < 56rem) {
    header {
      flex-direction: row;
      align-items: center;
      padding: 0.125rem var(--space-2);
    }

    .menu {
      display: block;
    }

    .title {
      display: flex;
      flex: 1;
      gap: var(--space-3);
    }

    .contents {
      position: absolute;
      inset: 100% 0 auto;
      z-index: 2000;
      max-height: calc(100dvh - 100%);
      background: var(--spine);
      box-shadow: var(--shadow-lifted);
    }

    .contents:not(.unfolded) {
      display: none;
    }
  }
</style>
