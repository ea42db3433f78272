<!-- @component What the DM wrote, by today's names, with each mention a link to its page. -->
<script lang="ts">
  import type { Text } from 'mdast';
  import { piecesOf, plainText, type Piece } from '../../../src/model/world/mentions';
  import type { Writing } from '../../../src/model/world/writing';
  import { typedMarkdown, type WikiLink } from '../../../src/projections/journal/markdown/typed';
  import { currentCampaign } from '../../campaign/current.svelte';
  import Typed from '../prose/Typed.svelte';
  import { pageHref } from './kinds';

  let { writing }: { writing: Writing } = $props();

  const campaign = currentCampaign();
  const node = $derived(
    writing.mentions && typedMarkdown(piecesOf(writing, campaign.state).map(runOf)),
  );

  function runOf(piece: Piece): string | Text | WikiLink {
    if (typeof piece === 'string') return piece;
    const { shown: value, target, open } = piece;
    if (target?.page === undefined) return { type: 'text', value };
    const veil = open ? undefined : `Secretly ${target.name}`;
    return { type: 'wikiLink', value, data: { href: pageHref(target.page), veil } };
  }
</script>

{#if node}<Typed {node} />{:else}<span dir="auto">{plainText(writing, campaign.state)}</span>{/if}

<style>
  span {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
