<!-- @component The tree of some Markdown, in the type of whatever it stands in. It needs no campaign. -->
<script lang="ts">
  import type { Image, RootContent } from 'mdast';
  import type { Snippet } from 'svelte';
  import { isWebAddress } from '../../../src/base/addresses';

  let { blocks, picture }: { blocks: readonly RootContent[]; picture?: Snippet<[Image]> } =
    $props();

  const TAGS: Partial<Record<RootContent['type'], string>> = {
    paragraph: 'p',
    emphasis: 'em',
    strong: 'strong',
    delete: 's',
    blockquote: 'blockquote',
  };
</script>

{#snippet all(nodes: readonly RootContent[])}
  {#each nodes as node (node)}{@render one(node)}{/each}
{/snippet}

{#snippet one(node: RootContent)}
  {#if node.type === 'text'}
    {#if node.data?.tag}<span class="hashtag">{node.value}</span>{:else}{node.value}{/if}
  {:else if node.type === 'wikiLink'}
    {#if node.data?.href}
      <a href={node.data.href} class={{ mention: node.data.veil }} title={node.data.veil}>
        {node.value}
      </a>
    {:else}
      <span class="mention">{node.label ?? node.value}</span>
    {/if}
  {:else if node.type === 'link' && isWebAddress(node.url)}
    <a href={node.url} title={node.url} target="_blank" rel="noreferrer">
      {#if node.children.length > 0}{@render all(node.children)}{:else}{node.url}{/if}
    </a>
  {:else if node.type === 'image'}
    {@render picture?.(node)}
  {:else if node.type === 'break'}
    <br />
  {:else if node.type === 'thematicBreak'}
    <hr />
  {:else if node.type === 'inlineCode'}
    <code>{node.value}</code>
  {:else if node.type === 'code'}
    <pre>{node.value}</pre>
  {:else if node.type === 'heading'}
    <!-- Not a heading of the screen's, whose outline a note must not upset. -->
    <p class="subhead">{@render all(node.children)}</p>
  {:else if node.type === 'footnoteReference'}
    <sup>{node.label}</sup>
  {:else if node.type === 'footnoteDefinition'}
    <div class="footnote"><sup>{node.label}</sup>{@render all(node.children)}</div>
  {:else if node.type === 'list'}
    <svelte:element this={node.ordered ? 'ol' : 'ul'} start={node.start}>
      {#each node.children as item (item)}
        <li data-done={item.checked}>{@render all(item.children)}</li>
      {/each}
    </svelte:element>
  {:else if node.type === 'table'}
    <table>
      <tbody>
        {#each node.children as row, index (row)}
          <tr>
            {#each row.children as cell, column (cell)}
              <svelte:element this={index ? 'td' : 'th'} style:text-align={node.align?.[column]}>
                {@render all(cell.children)}
              </svelte:element>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if 'children' in node}
    <svelte:element this={TAGS[node.type] ?? 'span'}>{@render all(node.children)}</svelte:element>
  {/if}
{/snippet}

<div class="typed" dir="auto">{@render all(blocks)}</div>

<style>
  .typed {
    font-style: normal;
    overflow-wrap: anywhere;
  }

  .typed > :global(* + *) {
    margin-top: 0.55em;
  }

  .subhead {
    font-size: 1.08em;
    font-weight: 700;
  }

  .mention {
    text-decoration: underline dotted var(--accent);
    text-underline-offset: 0.18em;
  }

  .hashtag {
    padding-inline: 0.4em;
    border-radius: 1em;
    background: var(--accent-wash);
    color: var(--accent);
    font: 0.85em var(--sans);
  }

  ul,
  ol {
    margin-bottom: 0;
    padding-inline-start: 1.4em;
  }

  [data-done='true'] {
    list-style-type: '☑ ';
  }

  [data-done='false'] {
    list-style-type: '☐ ';
  }

  .typed :global(blockquote) {
    font-style: italic;
  }

  table {
    font: var(--text-sm) / 1.45 var(--sans);
  }

  pre {
    white-space: pre-wrap;
  }

  .footnote {
    display: flex;
    gap: var(--space-1);
    font-size: 0.85em;
  }
</style>
