<!-- @component Every rule set in a sentence, for a DM who has yet to try one. -->
<script lang="ts">
  import { RULE_SETS } from '../../../src/campaign/registry';

  let { chosen }: { chosen: string } = $props();
</script>

<ul aria-label="Which rules?">
  {#each Object.entries(RULE_SETS) as [id, { title, summary }] (id)}
    <li class={{ chosen: id === chosen }}><strong>{title}.</strong> {summary}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--space-2) var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding-inline-start: var(--space-2);
    border-inline-start: 2px solid var(--line);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  .chosen {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
