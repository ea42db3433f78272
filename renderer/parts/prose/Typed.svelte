<!-- @component Markdown that the DM typed, with its pictures from the campaign's log. -->
<script lang="ts">
  import type { TypedMarkdown } from '../../../src/projections/journal/markdown/typed';
  import Formatted from './Formatted.svelte';
  import StoredPicture from './StoredPicture.svelte';

  let { node }: { node: TypedMarkdown } = $props();
</script>

<Formatted blocks={node.children}>
  {#snippet picture({ url, alt })}<StoredPicture address={url} alt={alt ?? ''} />{/snippet}
</Formatted>
