<!-- @component Shows a journal a sheaf at a time, so that years of play cost no more than a month. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import type { Heading } from 'mdast';
  import { toString } from 'mdast-util-to-string';
  import { SvelteSet } from 'svelte/reactivity';
  import { runsOf } from '../../../src/base/runs';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { passageKey } from '../../../src/model/world/rewrite';
  import type { Part } from '../../../src/projections/journal/markdown/discord';
  import Typeset from '../../parts/prose/Typeset.svelte';
  import { Button, copyText, Select } from '../../ui';
  import type { Editing } from './editing';
  import JournalPassage from './JournalPassage.svelte';

  interface Props {
    parts: readonly Part[];
    /** Whether each part is a message of its own. */
    messages: boolean;
    source: boolean;
    audience: Audience;
    editing: Editing;
  }

  let { parts, messages, source, audience, editing }: Props = $props();

  const SHEAF_CHARACTERS = 30_000;

  const starts = $derived.by(() => {
    let length = Infinity;
    return parts.flatMap(({ markdown }, index) => {
      const opens = length >= SHEAF_CHARACTERS;
      length = (opens ? 0 : length) + markdown.length;
      return opens ? [index] : [];
    });
  });
  const sheaves = $derived(
    starts.map((_, value) => ({ value, label: `Page ${value + 1} of ${starts.length}` })),
  );

  const isEdited = (block: Part['blocks'][number]): boolean =>
    block.type === 'heading' &&
    !!block.data?.passage &&
    passageKey(block.data.passage) === editing.key;

  function sheafEdited(): number {
    const edited = editing.key ? parts.findIndex(({ blocks }) => blocks.some(isEdited)) : 0;
    return Math.max(
      0,
      starts.findLastIndex((start) => start <= edited),
    );
  }

  let sheaf = $state(sheafEdited());
  const first = $derived(starts[sheaf] ?? 0);
  const shown = $derived(parts.slice(first, starts[sheaf + 1]));
  // A later page names the journal and the chapter that it carries on.
  const runningHeads = $derived.by(() => {
    const headings = (run: readonly Part[]): Heading[] =>
      run.flatMap(({ blocks }) => blocks.filter((block) => block.type === 'heading'));
    const earlier = headings(parts.slice(0, first));
    const next = headings(shown)[0]?.depth ?? 1;
    return [1, 2].flatMap(
      (level) => (level < next && earlier.findLast(({ depth }) => depth === level)) || [],
    );
  });
  const copied = new SvelteSet<Part>();

  async function copy(part: Part): Promise<void> {
    await copyText(part.markdown);
    copied.add(part);
  }
</script>

{#snippet leaf(run: readonly Part[])}
  {#if source}
    <pre>{run.map(({ markdown }) => markdown).join('\n')}</pre>
  {:else}
    {const blocks = $derived(run.flatMap((part) => part.blocks))}
    {#each runsOf(blocks, (_, next) => next.type !== 'heading') as [first, ...rest] (first)}
      {const heading = $derived(first?.type === 'heading' ? first : undefined)}
      <div class={['section', heading?.data?.part]}>
        {#if heading?.data?.passage && !messages}
          <JournalPassage
            {heading}
            blocks={rest}
            passage={heading.data.passage}
            {audience}
            {editing}
          />
        {:else if first}
          <Typeset blocks={[first, ...rest]} />
        {/if}
      </div>
    {/each}
  {/if}
{/snippet}

{#key sheaf}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <article aria-label="The journal" tabindex="0">
    {#if runningHeads.length > 0}
      <div class="running row">
        {#each runningHeads as head (head)}
          <svelte:element this={`h${head.depth + 1}`} class="eyebrow">
            {toString(head)}
          </svelte:element>
        {/each}
      </div>
    {/if}
    {#if messages}
      {#each shown as part, index (part)}
        <div class="message row">
          <span class="eyebrow">Part {first + index + 1} of {parts.length}</span>
          <small class="muted">{part.markdown.length.toLocaleString('en')} characters</small>
          <Button
            small
            class="push"
            icon={copied.has(part) ? Check : Copy}
            onclick={() => copy(part)}
          >
            Copy part {first + index + 1}
          </Button>
        </div>
        {@render leaf([part])}
      {/each}
    {:else}
      {@render leaf(shown)}
    {/if}
  </article>
{/key}
{#if sheaves.length > 1}
  <nav class="row" aria-label="The journal’s pages">
    <Button
      icon={ChevronLeft}
      label="Earlier"
      repeats
      disabled={sheaf === 0}
      onclick={() => sheaf--}
    />
    <Select label="Page" hideLabel options={sheaves} bind:value={sheaf} />
    <Button
      icon={ChevronRight}
      label="Later"
      repeats
      disabled={sheaf === sheaves.length - 1}
      onclick={() => sheaf++}
    />
  </nav>
{/if}

<style>
  article {
    flex: 1;
    min-height: 0;
    padding: var(--space-6) max(var(--space-6), 50% - 19.5rem);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .section + .day {
    margin-top: var(--space-5);
  }

  .section + .chapter {
    margin-top: var(--space-6);
  }

  pre {
    padding: 0;
    background: none;
    overflow-wrap: anywhere;
  }

  .running {
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-4)) var(--space-5);
  }

  .message {
    margin-block: var(--space-6) var(--space-4);
    padding-bottom: var(--space-2);
    border-bottom: 1px dashed var(--line-strong);
  }

  .message:first-child {
    margin-top: calc(-1 * var(--space-4));
  }

  nav {
    justify-content: center;
  }
</style>
