<!-- @component A heading and what stands under it, which the DM can write on in place. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Heading } from 'mdast';
  import { toString } from 'mdast-util-to-string';
  import { onDestroy, tick, untrack } from 'svelte';
  import type { Audience } from '../../../src/engine/diary/diary';
  import { passageKey, versionKey, type PassageId } from '../../../src/model/world/rewrite';
  import type { Block } from '../../../src/projections/journal/markdown/tree';
  import { currentCampaign } from '../../campaign/current.svelte';
  import ChangedFacts from '../../parts/passages/ChangedFacts.svelte';
  import PassageEditor from '../../parts/passages/PassageEditor.svelte';
  import Typeset from '../../parts/prose/Typeset.svelte';
  import { Button } from '../../ui';
  import type { Editing } from './editing';

  interface Props {
    heading: Heading;
    blocks: readonly Block[];
    passage: PassageId;
    audience: Audience;
    editing: Editing;
  }

  let { heading, blocks, passage, audience, editing }: Props = $props();

  const campaign = currentCampaign();
  const key = $derived(passageKey(passage));
  // A day that was halted and resumed has two headings, and only one opens.
  let mine = $state(false);
  let section = $state<HTMLElement>();
  const open = $derived(mine && editing.key === key && editing.since !== undefined);
  const version = $derived(versionKey({ passage, audience }));
  const rewrite = $derived(campaign.state.rewrites?.find((it) => versionKey(it) === version));
  const front = $derived(heading.data?.part === 'title' ? blocks.slice(0, 1) : []);
  const body = $derived(blocks.slice(front.length));
  const isStory = (block: Block): boolean =>
    block.type === 'paragraph' || (block.type === 'blockquote' && block.data?.aside === 'lore');
  const kept = $derived(body.filter((block) => !isStory(block) && block.type !== 'typed'));

  function edit(): void {
    mine = true;
    Object.assign(editing, { key, since: editing.since ?? { tip: campaign.head.tip } });
  }

  async function onclose(): Promise<void> {
    Object.assign(editing, { since: undefined });
    await tick();
    returnHere();
  }

  function markPlace(): void {
    if (!editing.since) Object.assign(editing, { key });
  }

  onDestroy(() => {
    if (mine && editing.key === key) Object.assign(editing, { since: undefined });
  });

  /** The journal is written anew after each change, and the DM's place in it must not be lost. */
  function returnHere(): void {
    if (!section || editing.key !== key) return;
    section.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('body, main'))
      section.querySelector<HTMLElement>('.edit button')?.focus();
  }

  $effect(() => untrack(returnHere));
</script>

<div class="passage" bind:this={section} onfocusin={markPlace}>
  <Typeset blocks={[heading, ...front, ...(open ? [] : body)]} />
  {#if open}
    <PassageEditor
      {passage}
      {audience}
      shown={rewrite ? undefined : body.filter(isStory)}
      {onclose}
    />
    {#if kept.length > 0}<div class="kept"><Typeset blocks={kept} /></div>{/if}
  {:else}
    <span class="edit">
      <Button
        small
        variant="quiet"
        icon={Pencil}
        label="Write on {toString(heading)}"
        onclick={edit}
      />
    </span>
  {/if}
  {#if rewrite}<ChangedFacts {rewrite} />{/if}
</div>

<style>
  .passage {
    position: relative;
  }

  .edit {
    position: absolute;
    top: 0;
    inset-inline-start: 100%;
    color: var(--ink-soft);
    opacity: 0.45;
  }

  .passage:is(:hover, :focus-within) .edit {
    opacity: 1;
  }

  .kept {
    margin-top: var(--space-3);
  }
</style>
