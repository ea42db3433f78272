<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { pinWords } from '../../../src/campaign/words/prep-words';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import type { Prepared } from '../../../src/model/prep/prepared';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { goTo, hrefTo } from '../../navigation/router.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import Aloud from '../../parts/prep/Aloud.svelte';
  import ForTheDm from '../../parts/prep/ForTheDm.svelte';
  import PreparedDialog from '../../parts/prep/PreparedDialog.svelte';
  import { Button, Card, formState, Notice, toast } from '../../ui';

  let { event, expected }: { event: Prepared; expected: number | undefined } = $props();

  const campaign = currentCampaign();
  const acting = formState();
  let editing = $state(false);

  const { reckoning } = $derived(campaign.state);

  async function call(): Promise<void> {
    await campaign.give({ type: 'CallPrepared', id: event.id });
    goTo('play');
  }

  async function remove(): Promise<void> {
    const { id, title } = event;
    await campaign.give({ type: 'RemovePrepared', id });
    toast(`“${title}” is removed. Undo brings it back.`);
  }

  shortcut({ keys: ['e'], does: 'Edit this event', run: () => (editing = true) });
</script>

<Card aria-label={event.title}>
  <header>
    <p class="eyebrow">{pinWords(event.pin, campaign.state)}</p>
    <h2><bdi>{event.title}</bdi></h2>
    <p class="when">
      {#if event.last}
        {event.last.how === 'run' ? 'Run' : 'Skipped'} on
        <a href={hrefTo('timeline', { day: event.last.day })}>
          {dateText(reckoning, event.last.day)}
        </a>.
      {/if}
      {#if expected !== undefined}
        {event.pin.at === 'date' || event.dueOn !== undefined ? 'Due' : 'If all goes well, due'}
        on <a href={hrefTo('timeline', { day: expected })}>{dateText(reckoning, expected)}</a>.
      {:else if !event.over && event.pin.at !== 'call'}
        No journey that is under way leads to it.
      {/if}
    </p>
  </header>
  <Aloud writing={event.aloud} caption="To read aloud" />
  <ForTheDm writing={event.secrets} />
  {#if event.table}<p class="muted">It rolls on <bdi>{event.table}</bdi>.</p>{/if}
  <div class="row">
    <Button small icon={Pencil} onclick={() => (editing = true)}>Edit</Button>
    <Button small icon={Play} onclick={() => acting.run(call)}>Bring it on now</Button>
    <Button small variant="quiet" icon={Trash} onclick={() => acting.run(remove)}>Remove</Button>
  </div>
  {#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
</Card>
{#if editing}<PreparedDialog {event} onclose={() => (editing = false)} />{/if}

<style>
  h2 {
    font-size: 2.25rem;
    font-weight: 500;
  }

  .when {
    color: var(--ink-soft);
    font: italic 1.0625rem / 1.35 var(--serif);
  }
</style>
