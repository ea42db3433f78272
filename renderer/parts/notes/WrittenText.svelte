<!-- @component What the DM wrote, by today's names, with each mention a link to its page. -->
<script lang="ts">
  import { piecesOf } from '../../../src/model/world/mentions';
  import type { Writing } from '../../../src/model/world/writing';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { pageHref } from './kinds';

  let { writing }: { writing: Writing } = $props();

  const campaign = currentCampaign();
</script>

<span dir="auto">
  {#each piecesOf(writing, campaign.state) as piece, index (index)}
    {#if typeof piece === 'string'}{piece}{:else if piece.target?.page !== undefined}<a
        href={pageHref(piece.target.page)}
        class={{ veiled: !piece.open }}
        title={piece.open ? undefined : `Secretly ${piece.target.name}`}
      >
        {piece.shown}
      </a>{:else}{piece.shown}{/if}
  {/each}
</span>

<style>
  span {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .veiled {
    text-decoration-style: dotted;
  }
</style>
