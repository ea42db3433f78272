<!-- @component All that the DM has written on the page, so that none of it is lost from sight. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { capitalised } from '../../../src/base/phrases';
  import { passageWords } from '../../../src/campaign/words/world-words';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { versionKey, type Rewrite } from '../../../src/model/world/rewrite';
  import { standingOf, undoneRewrites } from '../../../src/projections/journal/rewrites';
  import { currentCampaign } from '../../campaign/current.svelte';
  import ChangedFacts from '../../parts/passages/ChangedFacts.svelte';
  import { generatedFor } from '../../parts/passages/generated';
  import PassageEditor from '../../parts/passages/PassageEditor.svelte';
  import { loaded } from '../../parts/timeline/loading.svelte';
  import { Button, Dialog } from '../../ui';

  /** Nothing is read until the journal is `ready`, which comes first. */
  let { audience, ready }: { audience: Audience; ready: boolean } = $props();

  const HOW = { add: 'Added to', replace: 'Rewritten', hide: 'Hidden' };

  const campaign = currentCampaign();
  const found = loaded(async () => {
    const now = campaign.state;
    if (!ready) return undefined;
    const undone = await undoneRewrites(campaign.log, now);
    const rows = [...(now.rewrites ?? []), ...undone].map(async (rewrite) => {
      const standing = standingOf(rewrite, await generatedFor(campaign, rewrite.audience));
      return { rewrite, undone: undone.includes(rewrite), flagged: standing !== 'holds' };
    });
    // Words that were undone on their own were meant to go.
    return (await Promise.all(rows)).filter((row) => row.flagged || !row.undone);
  });
  let known = $state.raw<NonNullable<typeof found.value>>([]);
  $effect(() => void (found.value && (known = found.value)));

  const rows = $derived(
    known
      .filter(({ rewrite }) => audience === 'dm' || rewrite.audience === audience)
      .toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || a.rewrite.day - b.rewrite.day),
  );
  const flagged = $derived(rows.filter((row) => row.flagged).length);
  const nameOf = ({ passage }: Rewrite): string => passageWords(passage, campaign.state.reckoning);
  let open = $state(false);
  let editing = $state<string>();
</script>

{#if rows.length > 0}
  <Button icon={Pencil} onclick={() => (open = true)}>
    Your changes
    {#if flagged > 0}<span class="tag" data-tone="warn">{flagged} to check</span>{/if}
  </Button>
{/if}
{#if open}
  <Dialog title="Your changes" size="medium" onclose={() => ([open, editing] = [false, undefined])}>
    <ul class="plain stack">
      {#each rows as { rewrite, undone } (versionKey(rewrite))}
        {const key = $derived(versionKey(rewrite))}
        {const { passage, how, text, title } = $derived(rewrite)}
        <li>
          <div class="row">
            <strong>{capitalised(nameOf(rewrite))}</strong>
            {#if title}<bdi>{title}</bdi>{/if}
            <span class="tag">
              {undone ? 'Undone' : how === 'hide' || text ? HOW[how] : 'Titled'}
            </span>
            <span class="tag" data-tone={rewrite.audience === 'dm' ? undefined : 'info'}>
              {rewrite.audience === 'dm' ? 'Private' : 'For the players'}
            </span>
            {#if !undone}
              <Button
                small
                variant="quiet"
                class="push"
                icon={Pencil}
                label="Write on {nameOf(rewrite)}"
                onclick={() => (editing = key)}
              />
            {/if}
          </div>
          {#if editing === key}
            <PassageEditor
              {passage}
              audience={rewrite.audience}
              onclose={() => (editing = undefined)}
            />
          {/if}
          <ChangedFacts {rewrite} {undone} quoting />
        </li>
      {:else}
        <li class="muted">The journal is all as Waylog wrote it.</li>
      {/each}
    </ul>
  </Dialog>
{/if}
