<!-- @component Marks the place in the list where another branch leaves. -->
<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import { counted } from '../../../../src/base/phrases';
  import { FATES, type Branch } from '../../../../src/projections/history/branches';
  import { Button } from '../../../ui';

  interface Props {
    branch: Branch;
    /** Left out while a filter decides what is shown. */
    unfolded: boolean | undefined;
    ontoggle: () => void;
  }

  let { branch, unfolded, ontoggle }: Props = $props();
</script>

<div class="row">
  <GitBranch size={16} aria-hidden="true" />
  {#if branch.name}<strong><bdi>{branch.name}</bdi></strong>{/if}
  <span>{FATES[branch.fate]}: {counted(branch.own.length, 'entry', 'entries')}</span>
  {#if unfolded !== undefined}
    <Button class="push" small variant="quiet" aria-expanded={unfolded} onclick={ontoggle}>
      {unfolded ? 'Fold away' : 'Unfold'}
    </Button>
  {/if}
</div>

<style>
  div {
    min-height: var(--control);
    margin-inline: var(--space-5) var(--space-1);
    padding-inline: var(--space-2) var(--space-1);
    border-inline-start: 2px dashed var(--info);
    background: var(--info-wash);
    color: var(--info);
    font-size: var(--text-sm);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
