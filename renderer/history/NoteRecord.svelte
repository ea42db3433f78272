<script lang="ts">
  import type { Note } from '../../src/history/versions';
  import { currentCampaign } from '../campaign/current.svelte';
  import { Button, Checkbox, FormDialog, formState, Notice, TextField } from '../ui';

  let { note }: { note: Note } = $props();

  const campaign = currentCampaign();
  const striking = formState();
  let draft = $state<{ text: string; shared: boolean }>();

  function strike(): void {
    void striking.run(() => campaign.give({ type: 'StrikeNote', note: note.note }));
  }

  function rewrite({ text, shared }: NonNullable<typeof draft>): Promise<void> {
    return campaign.give({ type: 'ReviseNote', note: note.note, text, secret: !shared });
  }
</script>

<h2 class="eyebrow">
  {note.secret ? 'Your own note' : 'A note that the players may read'}{note.struck
    ? ', struck out'
    : ''}
</h2>
<blockquote class={['prose', { struck: note.struck }]} dir="auto">{note.text}</blockquote>
{#if !note.struck}
  <div class="row">
    <Button small onclick={() => (draft = { text: note.text, shared: !note.secret })}>
      Rewrite
    </Button>
    <Button small variant="danger" onclick={strike}>Strike out</Button>
  </div>
{/if}
{#if striking.message}<Notice tone="bad">{striking.message}</Notice>{/if}
{#if draft}
  <FormDialog
    title="Rewrite the note"
    action="Save note"
    onsubmit={() => draft && rewrite(draft)}
    onclose={() => (draft = undefined)}
  >
    <TextField
      label="Note"
      name="text"
      rows={6}
      hint="The journal takes the new words. The history keeps both."
      bind:value={draft.text}
    />
    <Checkbox label="The players may read it" bind:checked={draft.shared} />
  </FormDialog>
{/if}

<style>
  blockquote {
    white-space: pre-wrap;
  }

  .struck {
    text-decoration: line-through;
  }
</style>
