<!-- @component A replay under way: the questions that it has for the DM, then how it came out. -->
<script lang="ts">
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { movedWords, type Way } from '../../navigation/undo.svelte';
  import { Button, formState, Notice, toast } from '../../ui';
  import Futures from './Futures.svelte';
  import type { Replaying } from './replaying.svelte';
  import ReplayQuestion from './ReplayQuestion.svelte';
  import SetAsideList from './SetAsideList.svelte';

  interface Props {
    replaying: Replaying;
    onfinish: (replaying: Replaying) => unknown;
    oncancel: () => void;
  }

  let { replaying, onfinish, oncancel }: Props = $props();

  const acting = formState();
  const { ask, behind, state: now, reckoning } = $derived(replaying);

  let anchor = $state<HTMLElement>();

  function move(way: Way): void {
    acting.clear();
    toast(
      replaying.can(way)
        ? movedWords(way, replaying.move(way))
        : `There is nothing to ${way} in this replay.`,
    );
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
  <Button variant="quiet" onclick={oncancel}>Cancel the replay</Button>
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
{#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
{#if !ask}
  {const comparison = $derived(replaying.comparison())}
  <Futures {comparison} titles={['As played', 'Replayed']} />
  <SetAsideList setAside={replaying.setAside} naming={comparison.recorded.state} open />
{/if}
