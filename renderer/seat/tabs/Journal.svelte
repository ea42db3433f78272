<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { untrack } from 'svelte';
  import { SEAT_LIMITS } from '../../../src/model/seats/bounds';
  import type { OwnView } from '../../../src/projections/seats/own';
  import type { JournalReading } from '../../../src/projections/seats/reading';
  import Button from '../../ui/elements/Button.svelte';
  import { formState } from '../../ui/forms/form.svelte';
  import { propose } from '../link/seat.svelte';
  import { keptText } from '../link/typed.svelte';

  let { diary, date }: { diary: OwnView['diary']; date: string } = $props();

  const line = keptText('diary');
  const writing = formState();
  let pages = $state.raw<JournalReading[]>([]);
  let fault = $state<string>();
  const changed = $derived(`${date} ${diary.ask} ${diary.lines.length}`);

  async function read(page: number): Promise<void> {
    try {
      const { reading } = await propose({ kind: 'read', page });
      [pages, fault] = [[...pages.slice(0, page), reading as JournalReading], undefined];
    } catch (error) {
      fault = (error as Error).message;
    }
  }

  function write(event: SubmitEvent): void {
    event.preventDefault();
    void writing.run(async () => {
      await propose({ kind: 'diary', ask: diary.ask, text: line.text });
      line.text = '';
    });
  }

  $effect(() => {
    void changed;
    void untrack(() => read(0));
  });
</script>

<form class="sheet stack" onsubmit={write}>
  <label class="eyebrow" for="line">Your line for {date}</label>
  <textarea id="line" rows="2" dir="auto" maxlength={SEAT_LIMITS.lineLength} bind:value={line.text}
  ></textarea>
  {#if writing.message}<p class="refusal" role="alert">{writing.message}</p>{/if}
  <Button type="submit" variant="primary" icon={Feather}>Sign it</Button>
</form>
<section class="prose" aria-label="The journal">
  {#each pages.flatMap(({ parts }) => parts.flat()) as { kind, text }, index (index)}
    {#if kind === 'day'}<h2>{text}</h2>
    {:else if kind === 'aside'}<blockquote dir="auto">{text}</blockquote>
    {:else}<p class={{ eyebrow: kind === 'chapter' }}>{text}</p>{/if}
  {:else}
    {#if !fault}<p class="muted">
        {pages[0] ? 'Nothing has been written yet.' : 'Turning the pages…'}
      </p>{/if}
  {/each}
</section>
{#if fault}<p class="refusal" role="alert">{fault}</p>{/if}
{#if fault ?? pages.at(-1)?.more}
  <Button onclick={() => read(pages.at(-1)?.more ? pages.length : 0)}>
    {fault ? 'Try again' : 'Read on'}
  </Button>
{/if}

<style>
  form {
    --gap: var(--space-2);
  }

  textarea {
    background: var(--paper);
    font: var(--text-lg) var(--serif);
  }

  section {
    white-space: pre-line;
  }

  h2 {
    color: var(--accent);
    font-size: var(--text-lg);
  }

  blockquote {
    font-style: italic;
  }
</style>
