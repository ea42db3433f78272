<!-- @component Who holds the DM's own roles, where the rulebook has any. -->
<script lang="ts">
  import { listedNames } from '../../../../src/base/phrases';
  import { holdersOf } from '../../../../src/engine/house/held';
  import type { State } from '../../../../src/engine/state/state';
  import { Button } from '../../../ui';
  import HeldDialog from './HeldDialog.svelte';

  let { now }: { now: State } = $props();

  let open = $state(false);
  const roles = $derived(now.journey?.rulebook?.roles ?? []);
</script>

{#if roles.length > 0}
  <div class="row">
    {#each roles as role (role.id)}
      {const who = $derived(listedNames(holdersOf(now, role)))}
      <Button small variant="quiet" aria-haspopup="dialog" onclick={() => (open = true)}>
        <bdi class="truncate">{role.name}: {who || 'nobody'}</bdi>
      </Button>
    {/each}
  </div>
  {#if open}<HeldDialog {roles} onclose={() => (open = false)} />{/if}
{/if}

<style>
  .row {
    --gap: 0;

    max-height: 4.5rem;
    flex: none;
    overflow-y: auto;
  }
</style>
