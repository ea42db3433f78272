<!-- @component A replay under way: the questions that it has for the DM, then how it came out. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { dateText, type Reckoning } from '../../../src/model/calendar/reckoning';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { movedWords, type Way } from '../../navigation/undo.svelte';
  import { reasonOf } from '../../storage/host/reason';
  import { Button, formState, Notice, toast } from '../../ui';
  import { Declined } from '../../ui/browser/ask-first.svelte';
  import Futures from './Futures.svelte';
  import type { Replaying } from './replaying.svelte';
  import ReplayQuestion from './ReplayQuestion.svelte';
  import SetAsideList from './SetAsideList.svelte';
  import type { Comparison } from './work/comparison';

  interface Props {
    replaying: Replaying;
    /** Today's calendar names the days, whichever was in use when they were first played. */
    reckoning: Reckoning;
    /** It is past calling off. */
    storing: boolean;
    working: Snippet;
    onfinish: (replaying: Replaying) => unknown;
    oncancel: () => void;
  }

  let { replaying, reckoning, storing, working, onfinish, oncancel }: Props = $props();

  const acting = formState();
  const { ask, behind, state: now } = $derived(replaying.standing);

  let anchor = $state<HTMLElement>();
  let comparing = $state.raw<Promise<Comparison>>();

  $effect(() => {
    comparing = replaying.standing.ask ? undefined : untrack(replaying.comparison);
  });

  /** Not one of `acting`, so that a held key takes back one answer after another. */
  async function move(way: Way): Promise<void> {
    if (acting.busy) return;
    acting.clear();
    if (!replaying.can(way)) return toast(`There is nothing to ${way} in this replay.`);
    try {
      await replaying.move(way);
      toast(movedWords(way, 'one answer in the replay.'));
    } catch (error) {
      if (!(error instanceof Declined)) toast(reasonOf(error));
    }
  }

  const within = (): Element | undefined => anchor;
  shortcut({
    keys: ['Mod+z'],
    does: 'In a replay: take back an answer',
    run: () => move('undo'),
    within,
  });
  shortcut({
    keys: ['Mod+Shift+z', 'Mod+y'],
    does: 'In a replay: give it again',
    run: () => move('redo'),
    within,
  });

  function takeFocus(buttons: HTMLElement): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

{#snippet ways()}
  <Button variant="quiet" repeats disabled={!replaying.can('undo')} onclick={() => move('undo')}>
    Take back an answer
  </Button>
  <Button variant="quiet" disabled={storing} onclick={oncancel}>Cancel the replay</Button>
{/snippet}

<span hidden bind:this={anchor}></span>
{#if ask}
  <ReplayQuestion {replaying} {ask} state={{ ...now, reckoning }} />
  <div class="row">
    <Button onclick={() => acting.run(replaying.answerTheRest)}>Let the app answer the rest</Button>
    {@render ways()}
    <small class="muted push">
      Nothing changes until it is finished. Escape keeps your answers.
    </small>
  </div>
{:else if behind}
  <h3>The recorded play runs out on {dateText(reckoning, now.today)}</h3>
  <p class="muted">
    The preview went further, on assumed answers. Play that part now, or finish here and go on from
    the play screen.
  </p>
  <div class="row" {@attach takeFocus}>
    <Button variant="primary" onclick={() => acting.run(replaying.catchUp)}>
      Play on to where the preview ended
    </Button>
    <Button onclick={() => acting.run(() => onfinish(replaying))}>Finish the replay here</Button>
    {@render ways()}
  </div>
{:else}
  <h3>The replay has caught up</h3>
  <div class="row" {@attach takeFocus}>
    <Button variant="primary" onclick={() => acting.run(() => onfinish(replaying))}>
      Finish the replay
    </Button>
    {@render ways()}
  </div>
{/if}
{@render working()}
{#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
{#if comparing}
  {#await comparing then comparison}
    <Futures {comparison} titles={['As played', 'Replayed']} />
    <SetAsideList setAside={comparison.setAside} open />
  {:catch error}
    {#if !(error instanceof Declined)}<Notice tone="bad">{reasonOf(error)}</Notice>{/if}
  {/await}
{/if}
