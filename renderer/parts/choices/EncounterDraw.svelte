<!-- @component What the table gave, with the DM's ways to get something else. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import List from '@lucide/svelte/icons/list';
  import type { Encounter } from '../../../src/engine/state/state';
  import type { Table } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Button, type FormState } from '../../ui';

  interface Props {
    encounter: Encounter;
    tables: readonly Table[];
    form: FormState;
    onpick: () => void;
  }

  let { encounter, tables, form, onpick }: Props = $props();

  const campaign = currentCampaign();

  function reroll(): void {
    void form.run(() => campaign.give({ type: 'DrawEncounter', key: encounter.key }));
  }
</script>

{#if encounter.drawn}
  <figure>
    <blockquote class="prose" dir="auto">{encounter.drawn.text}</blockquote>
    <figcaption class="muted"><small>From <bdi>{encounter.table}</bdi></small></figcaption>
  </figure>
{:else}
  <p class="prose">This leg has no encounter table, so what the party meets is up to you.</p>
{/if}
<div class="row">
  {#if encounter.drawn}<Button small icon={Dices} onclick={reroll}>Reroll</Button>{/if}
  {#if tables.length > 0}
    <Button small icon={List} onclick={onpick}>Pick from a table</Button>
  {:else}
    <a href={hrefTo('tables')}>Add a table to draw from</a>
  {/if}
</div>

<style>
  figure {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  blockquote {
    padding: 0;
    border: 0;
    line-height: 1.3;
    white-space: pre-line;
  }
</style>
