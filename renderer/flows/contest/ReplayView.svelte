<!-- @component A replay under way: the questions that it has for the DM, then how it came out. -->
<script lang="ts">
  import { onJourney } from '../../../src/engine/state/state';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { Button, formState, Notice } from '../../ui';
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
  const { ask, behind, state, reckoning } = $derived(replaying);

  function takeFocus(buttons: HTMLElement): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

{#if ask && onJourney(state)}
  <ReplayQuestion {replaying} {ask} journeyState={{ ...state, reckoning }} />
  <div class="row">
    <Button onclick={() => acting.run(replaying.answerTheRest)}>Let the app answer the rest</Button>
    <Button variant="quiet" onclick={oncancel}>Cancel the replay</Button>
    <small class="muted push">Nothing is stored until the replay is finished.</small>
  </div>
{:else if behind}
  <h3>The recorded play runs out on {dateText(reckoning, state.today)}</h3>
  <p class="muted">
    The preview went further, on assumed answers. Play that part now, or finish here and go on from
    the play screen.
  </p>
  <div class="row" {@attach takeFocus}>
    <Button variant="primary" onclick={() => acting.run(replaying.catchUp)}>
      Play on to where the preview ended
    </Button>
    <Button onclick={() => acting.run(() => onfinish(replaying))}>Finish the replay here</Button>
    <Button variant="quiet" onclick={oncancel}>Cancel the replay</Button>
  </div>
{:else}
  <h3>The replay has caught up</h3>
  <div class="row" {@attach takeFocus}>
    <Button variant="primary" onclick={() => acting.run(() => onfinish(replaying))}>
      Finish the replay
    </Button>
    <Button variant="quiet" onclick={oncancel}>Cancel the replay</Button>
  </div>
{/if}
{#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
{#if !ask}
  {const comparison = $derived(replaying.comparison())}
  <Futures {comparison} titles={['As played', 'Replayed']} />
  <SetAsideList setAside={replaying.setAside} naming={comparison.recorded.state} open />
{/if}
