<!-- @component A day's story, with what the DM has written on it for either audience. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { versionKey } from '../../../src/model/world/rewrite';
  import { rewritesAt } from '../../../src/projections/journal/rewrites';
  import { currentCampaign } from '../../campaign/current.svelte';
  import WrittenText from '../../parts/notes/WrittenText.svelte';
  import ChangedFacts from '../../parts/passages/ChangedFacts.svelte';
  import { generatedFor } from '../../parts/passages/generated';
  import PassageEditor from '../../parts/passages/PassageEditor.svelte';
  import { loaded } from '../../parts/timeline/loading.svelte';
  import { Button, Segmented } from '../../ui';

  let { day, story }: { day: number; story: readonly string[] } = $props();

  const AUDIENCES = [
    { value: 'players', label: 'The players' },
    { value: 'dm', label: 'The DM alone' },
  ] as const;

  const campaign = currentCampaign();
  let audience = $state<Audience>('players');
  let openOn = $state<number>();
  let opener = $state<HTMLElement>();
  const open = $derived(openOn === day);
  // This reads the whole campaign, so it waits until something has been written, or is about to be.
  const found = loaded(async () => {
    const [date, { rewrites = [] }] = [day, campaign.state];
    if (!open && rewrites.length === 0) return undefined;
    return { date, ...rewritesAt(date, await generatedFor(campaign, 'dm'), rewrites) };
  });
  const here = $derived(found.value?.date === day ? found.value : undefined);
  const written = $derived(here?.written ?? []);
  const replaced = $derived(written.some((it) => it.audience === 'dm' && it.how !== 'add'));
  const passage = $derived(
    written.find((it) => it.audience === audience)?.passage ?? here?.passage,
  );

  function onclose(): void {
    openOn = undefined;
    opener?.querySelector('button')?.focus();
  }
</script>

{#if story.length > 0 && !replaced}<p class="story" dir="auto">{story.join(' ')}</p>{/if}
{#each written as rewrite (versionKey(rewrite))}
  {const whose = $derived(rewrite.audience === 'dm' ? 'your journal' : 'the players’ journal')}
  <div>
    <span class="tag" data-tone={rewrite.audience === 'dm' ? undefined : 'info'}>
      {rewrite.how === 'hide' ? 'Hidden from' : 'In'}
      {whose}
    </span>
    {#if rewrite.how !== 'hide'}
      {#if rewrite.title}<strong class="story"><bdi>{rewrite.title}</bdi></strong>{/if}
      <div class="story"><WrittenText writing={rewrite} /></div>
    {/if}
    <ChangedFacts {rewrite} />
  </div>
{/each}
{#if story.length + written.length > 0}
  <div bind:this={opener}>
    <Button
      small
      variant="quiet"
      icon={Pencil}
      aria-expanded={open}
      onclick={() => (openOn = open ? undefined : day)}
    >
      Write on the page
    </Button>
  </div>
{/if}
{#if open && passage}
  <div>
    <Segmented label="For" options={AUDIENCES} bind:value={audience} />
    {#key audience}<PassageEditor {passage} {audience} {onclose} />{/key}
  </div>
{/if}

<style>
  .story {
    font: var(--text-md) / 1.4 var(--serif);
    font-variant-numeric: lining-nums;
  }

  strong.story {
    font-weight: 700;
  }
</style>
