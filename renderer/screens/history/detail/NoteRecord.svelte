<script lang="ts">
  import type { CurrentNote } from '../../../../src/projections/history/versions';
  import { currentCampaign } from '../../../campaign/current.svelte';
  import NoteDialog from '../../../parts/dialogs/NoteDialog.svelte';
  import WrittenText from '../../../parts/notes/WrittenText.svelte';
  import { Button, formState, Notice } from '../../../ui';

  let { note }: { note: CurrentNote } = $props();

  const campaign = currentCampaign();
  const striking = formState();
  let rewriting = $state(false);

  function strike(): void {
    void striking.run(() => campaign.give({ type: 'StrikeNote', note: note.note }));
  }
</script>

<h2 class="eyebrow">
  {note.secret ? 'Your own note' : 'A note that the players may read'}{note.struck
    ? ', struck out'
    : ''}
</h2>
<blockquote class={['prose', { struck: note.struck }]} dir="auto">
  <WrittenText writing={note} />
</blockquote>
{#if !note.struck}
  <div class="row">
    <Button small onclick={() => (rewriting = true)}>Rewrite</Button>
    <Button small variant="danger" onclick={strike}>Strike out</Button>
  </div>
{/if}
{#if striking.message}<Notice tone="bad">{striking.message}</Notice>{/if}
{#if rewriting}<NoteDialog rewrites={note} onclose={() => (rewriting = false)} />{/if}

<style>
  .struck {
    text-decoration: line-through;
  }
</style>
