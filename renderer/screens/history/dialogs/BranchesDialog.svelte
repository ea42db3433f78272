<script lang="ts">
  import { counted } from '../../../../src/base/phrases';
  import type { Entry } from '../../../../src/campaign/entry';
  import { dateText } from '../../../../src/model/calendar/reckoning';
  import { branchTitle, FATES, type Branch } from '../../../../src/projections/history/branches';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import { Button, Dialog, formState, Notice, toast } from '../../../ui';
  import type { History } from '../model/history.svelte';
  import { realTime } from '../model/real-time';
  import Whole from '../model/Whole.svelte';
  import CompareDialog from './CompareDialog.svelte';
  import NameDialog from './NameDialog.svelte';

  interface Props {
    history: History;
    onshow: (entry: number) => void;
    onclose: () => void;
  }

  let { history, onshow, onclose }: Props = $props();

  const PAGE = 20;
  const campaign = currentCampaign();
  const switching = formState();
  let most = $state(PAGE);
  let naming = $state.raw<Branch>();
  let comparing = $state.raw<Branch>();

  // Every undo leaves a branch, so those that were worth a name come before the rest.
  const rank = ({ fate, name }: Branch): number => (fate === 'present' ? 0 : name ? 1 : 2);
  const branches = $derived(history.tree.branches.toSorted((a, b) => rank(a) - rank(b)));

  function extent({ own, fate }: Branch, last: Entry): string {
    const [first] = own;
    if (!first) return '';
    const since = `${fate === 'present' ? 'from' : 'leaving on'} ${dateText(campaign.state.reckoning, first.day)}`;
    return `${counted(own.length, 'entry', 'entries')}, ${since}. Last played ${realTime(last.at)}.`;
  }

  async function switchTo(branch: Branch): Promise<void> {
    await campaign.switchTo(branch.tip);
    toast('That branch is now the present. Undo goes back.');
    onshow(branch.tip);
  }
</script>

<Dialog title="Branches" size="wide" {onclose}>
  {#if switching.message}<Notice tone="bad">{switching.message}</Notice>{/if}
  <ul class="plain" aria-label="Branches">
    {#each branches.slice(0, most) as branch (branch.tip)}
      <li class="row">
        <div>
          <h3>
            <bdi>{branchTitle(branch)}</bdi>
            {#if branch.name}<span class="tag">{FATES[branch.fate]}</span>{/if}
          </h3>
          <small class="muted">
            <Whole listed={branch.own.at(-1)}>
              {#snippet children(last)}{extent(branch, last)}{/snippet}
            </Whole>
          </small>
        </div>
        <Button small variant="quiet" onclick={() => onshow(branch.tip)}>Show</Button>
        <Button small variant="quiet" onclick={() => (naming = branch)}>Name</Button>
        {#if branch.fate !== 'present'}
          <Button
            small
            variant="quiet"
            disabled={history.from > 0}
            onclick={() => (comparing = branch)}
          >
            Compare
          </Button>
          <Button small onclick={() => switching.run(() => switchTo(branch))}>Switch to it</Button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if branches.length > most}
    <div><Button onclick={() => (most += PAGE)}>Show older branches</Button></div>
  {/if}
  {#if history.from > 0}
    <p class="muted">Older branches have not been read yet.</p>
  {:else if branches.length < 2}
    <p class="muted">
      There is no other branch yet. An undo, a replay or carrying on from an earlier entry makes
      one, and nothing on it is ever lost.
    </p>
  {/if}
</Dialog>
{#if naming}<NameDialog branch={naming} onclose={() => (naming = undefined)} />{/if}
{#if comparing}<CompareDialog branch={comparing} onclose={() => (comparing = undefined)} />{/if}

<style>
  li {
    --gap: var(--space-1);
    padding-block: var(--space-2);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > div {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
