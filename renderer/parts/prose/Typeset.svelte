<!-- @component Sets the syntax tree of a journal, or of the rules, in type. Text is only ever text. -->
<script lang="ts">
  import type { RootContent } from 'mdast';
  import Typed from './Typed.svelte';

  let { blocks }: { blocks: readonly RootContent[] } = $props();
</script>

{#snippet all(nodes: readonly RootContent[])}
  {#each nodes as node (node)}{@render one(node)}{/each}
{/snippet}

{#snippet one(node: RootContent)}
  {#if node.type === 'text'}
    {#if node.data?.marked}<mark>{node.value}</mark>{:else}{node.value}{/if}
  {:else if node.type === 'typed'}
    <Typed {node} />
  {:else if node.type === 'inlineCode'}
    <code>{node.value}</code>
  {:else if node.type === 'link'}
    <a href={node.url}>{@render all(node.children)}</a>
  {:else if node.type === 'wikiLink'}
    <span class="link">{node.label ?? node.value}</span>
  {:else if node.type === 'break'}
    <br />
  {:else if node.type === 'emphasis'}
    <em>{@render all(node.children)}</em>
  {:else if node.type === 'strong'}
    <strong>{@render all(node.children)}</strong>
  {:else if node.type === 'paragraph'}
    <p>{@render all(node.children)}</p>
  {:else if node.type === 'heading'}
    <!-- One level down, under the screen's own heading. -->
    <svelte:element this={`h${node.depth + 1}`} class={node.data?.part}>
      {@render all(node.children)}
    </svelte:element>
  {:else if node.type === 'blockquote'}
    <blockquote class={node.data?.aside}>{@render all(node.children)}</blockquote>
  {:else if node.type === 'list'}
    <svelte:element this={node.ordered ? 'ol' : 'ul'}>
      {#each node.children as item (item)}<li>{@render all(item.children)}</li>{/each}
    </svelte:element>
  {:else if node.type === 'table'}
    <table>
      <thead>
        <tr>
          {#each node.children[0]?.children ?? [] as cell (cell)}<th scope="col">
              {@render all(cell.children)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each node.children.slice(1) as row (row)}
          <tr>
            {#each row.children as cell (cell)}<td>{@render all(cell.children)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/snippet}

<div class="prose">{@render all(blocks)}</div>

<style>
  .prose {
    font-variant-numeric: oldstyle-nums;
    overflow-wrap: anywhere;
  }

  .title {
    font-size: 2.25rem;
    font-weight: 500;
    text-align: center;
  }

  .title + p {
    margin-top: var(--space-2);
    color: var(--ink-soft);
    text-align: center;
  }

  .prose > .chapter {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    margin-top: var(--space-6);
    font-size: var(--text-xl);
    font-style: italic;
    font-weight: 500;
    text-align: center;
  }

  .chapter::before,
  .chapter::after {
    content: '';
    flex: 1 0 1rem;
    border-top: 1px solid var(--line-strong);
  }

  .prose > .day {
    margin-top: var(--space-5);
    color: var(--accent);
    font-size: var(--text-lg);
  }

  .day + * {
    margin-top: var(--space-1);
  }

  .prose > :first-child {
    margin-top: 0;
  }

  .link {
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 0.18em;
  }

  blockquote {
    display: grid;
    gap: var(--space-1);
    margin-inline-start: var(--space-3);
  }

  .note,
  .adrift,
  .lore {
    font-style: italic;
  }

  strong {
    color: var(--ink-soft);
    font: 650 var(--text-xs) / 1.4 var(--sans);
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }

  .secret,
  .contest {
    padding-block: var(--space-1) var(--space-2);
    padding-inline-end: var(--space-3);
    border-color: var(--warn);
    background: var(--warn-wash);
  }

  .dice {
    border-color: var(--line);
    color: var(--ink-soft);
  }

  ul,
  ol {
    padding-inline-start: 1.1em;
  }

  blockquote ul,
  table {
    font: var(--text-sm) / 1.45 var(--sans);
  }

  th,
  td + td {
    overflow-wrap: normal;
  }
</style>
