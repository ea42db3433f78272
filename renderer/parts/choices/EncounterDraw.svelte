<!-- @component What the table gave, with the DM's ways to get something else. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import List from '@lucide/svelte/icons/list';
  import type { Encounter } from '../../../src/engine/state/state';
  import type { Table } from '../../../src/model/tables/table';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { hrefTo } from '../../navigation/router.svelte';
  import { Button, type FormState } from '../../ui';
  import Aloud from '../prep/Aloud.svelte';
  import ForTheDm from '../prep/ForTheDm.svelte';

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
  <Aloud writing={encounter.drawn} caption="From {encounter.table}" />
  <ForTheDm writing={{ text: encounter.drawn.secret ?? '' }} />
{:else if encounter.typed}
  <Aloud writing={encounter.typed.told} />
  <ForTheDm writing={encounter.typed.secrets} />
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
