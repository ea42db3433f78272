<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Strikethrough from '@lucide/svelte/icons/strikethrough';
  import type { DayNoteRow } from '../../../src/projections/timeline/index/rows';
  import { currentCampaign } from '../../campaign/current.svelte';
  import NoteDialog from '../../parts/dialogs/NoteDialog.svelte';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import { Button, formState, Notice, toast } from '../../ui';

  let { note, onstruck }: { note: DayNoteRow; onstruck: () => void } = $props();

  const campaign = currentCampaign();
  const striking = formState();
  let rewriting = $state(false);

  async function strike(): Promise<void> {
    await campaign.give({ type: 'StrikeNote', note: note.note });
    toast('The note is struck out. Undo brings it back.');
    onstruck();
  }
</script>

<figure>
  <blockquote dir="auto"><WrittenText writing={note} /></blockquote>
  <figcaption class="row">
    <span class="tag" data-tone={note.secret ? undefined : 'info'}>
      {note.secret ? 'Private' : 'For the players'}
    </span>
    {#if note.adrift}<span class="tag" data-tone="warn">From play that was replayed away</span>{/if}
    <span class="push">
      <Button
        variant="quiet"
        small
        icon={Pencil}
        label="Rewrite the note"
        onclick={() => (rewriting = true)}
      />
      <Button
        variant="quiet"
        small
        icon={Strikethrough}
        label="Strike the note out"
        onclick={() => striking.run(strike)}
      />
    </span>
  </figcaption>
</figure>
{#if striking.message}<Notice tone="bad">{striking.message}</Notice>{/if}
{#if rewriting}<NoteDialog rewrites={note} onclose={() => (rewriting = false)} />{/if}

<style>
  figure {
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--info);
  }

  blockquote {
    padding: 0;
    border: 0;
    font-style: italic;
    line-height: 1.3;
  }
</style>
