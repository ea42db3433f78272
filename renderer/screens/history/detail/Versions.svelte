<!-- @component Every version of one roll, on any branch, and every contest of it. -->
<script lang="ts">
  import { branchTitle, namingOn } from '../../../../src/projections/history/branches';
  import type { Listed } from '../../../../src/projections/history/survey';
  import { rollHistory } from '../../../../src/projections/history/versions';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import EntryWords from '../../../parts/entries/EntryWords.svelte';
  import type { History } from '../model/history.svelte';
  import { realTime } from '../model/real-time';
  import Whole from '../model/Whole.svelte';

  interface Props {
    history: History;
    key: string;
    /** The entry whose record this is part of. */
    shown?: number;
    onpick: (entry: number) => void;
  }

  let { history, key, shown, onpick }: Props = $props();

  const campaign = currentCampaign();
  const { versions, contests } = $derived(rollHistory(history.survey, key));
</script>

{#snippet group(title: string, items: Listed[])}
  <h3 class="eyebrow">{title}</h3>
  <ol class="plain" aria-label={title}>
    {#each items as listed (listed.n)}
      {const branch = $derived(history.tree.branchOf[listed.n])}
      <li>
        <button type="button" aria-current={listed.n === shown} onclick={() => onpick(listed.n)}>
          <Whole {listed}>
            {#snippet children(entry)}
              {const events = $derived(entry.events.slice(0, 1))}
              <small class="muted">
                {#if listed.gist.roll && branch}<bdi>{branchTitle(branch)}</bdi>{:else}{realTime(
                    entry.at,
                  )}{branch?.fate === 'undone' ? ', undone' : ''}{/if}
              </small>
              <EntryWords entry={{ ...entry, events }} naming={namingOn(branch, campaign.state)} />
            {/snippet}
          </Whole>
        </button>
      </li>
    {/each}
  </ol>
{/snippet}

{#if versions.length > 1 || shown === undefined}{@render group('Versions', versions)}{/if}
{#if contests.length > 0 && shown !== undefined}{@render group('Contests', contests)}{/if}

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-2));
  }

  button {
    display: block;
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-color: var(--line);
    font-weight: 400;
    text-align: start;
  }

  [aria-current='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
