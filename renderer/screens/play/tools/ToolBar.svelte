<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { State } from '../../../../src/engine/state/state';
  import type { Tool } from '../../../parts/rule-views/tool';
  import { Button } from '../../../ui';
  import ToolButton from './ToolButton.svelte';
  import { toolsFor } from './tools';

  let { state: now }: { state: State } = $props();

  const id = $props.id();
  let menu = $state<HTMLElement>();
  let opened = $state.raw<Tool>();

  const offered = $derived(toolsFor(now));

  function pick(tool: Tool): void {
    menu?.hidePopover();
    if (tool.dialog) opened = tool;
    else tool.run?.();
  }
</script>

<div class="row" role="group" aria-label="Actions">
  {#each offered.filter(({ prominent }) => prominent) as tool (tool)}
    <ToolButton {tool} onpick={pick} />
  {/each}
  <Button small icon={Ellipsis} popovertarget={id}>More</Button>
  <div {id} popover="auto" bind:this={menu}>
    {#each offered.filter(({ prominent }) => !prominent) as tool (tool)}
      <ToolButton {tool} onpick={pick} />
    {/each}
  </div>
</div>
{#if opened?.dialog}<opened.dialog onclose={() => (opened = undefined)} />{/if}

<style>
  [popover] {
    min-width: 16rem;
    max-height: 90dvh;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow-lifted);
  }

  [popover] > :global(button) {
    display: flex;
    justify-content: start;
    gap: var(--space-2);
    width: 100%;
    font-weight: 400;
    outline-offset: -2px;
  }

  @supports (position-area: bottom) {
    [popover] {
      inset: auto;
      margin: var(--space-1) 0;
      position-area: bottom span-left;
    }
  }
</style>
