<!-- @component A replay under way: the questions that it has for the DM, then how it came out. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { dateText } from '../../src/calendar/reckoning';
  import { onJourney } from '../../src/campaign/state';
  import { standInFor } from '../campaign/current.svelte';
  import Happenings from '../play/log/Happenings.svelte';
  import OpenQuestion from '../play/question/OpenQuestion.svelte';
  import { Button, formState, Notice } from '../ui';
  import Futures from './Futures.svelte';
  import MoreDice from './MoreDice.svelte';
  import type { Replaying } from './replaying.svelte';
  import SetAsideList from './SetAsideList.svelte';

  interface Props {
    replaying: Replaying;
    onfinish: (replaying: Replaying) => unknown;
    oncancel: () => void;
  }

  let { replaying, onfinish, oncancel }: Props = $props();

  const WHY = {
    new: 'This was never asked before.',
    illegal: 'The answer that was given no longer works.',
    widened: 'There is more to choose from than there was.',
    'more-dice': 'This roll now takes more dice.',
  };
  const RECENT = 40;
  const acting = formState();
  const { ask, state, entries } = $derived(replaying);

  onDestroy(standInFor(untrack(() => replaying.standIn)));

  function takeFocus(buttons: HTMLElement): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

{#if ask && onJourney(state)}
  <div role="status">
    <Notice tone={ask.why === 'illegal' ? 'warn' : 'info'}>
      <b>Replaying {dateText(state.reckoning, state.today)}.</b>
      {WHY[ask.why]}
      {ask.refusal}
    </Notice>
  </div>
  <div class="table">
    {#if ask.faces && ask.question.kind === 'rolls' && ask.question.rolls[0]}
      {#key ask.question.key}<MoreDice roll={ask.question.rolls[0]} kept={ask.faces} />{/key}
    {:else}
      <OpenQuestion trip={state} question={ask.question} />
    {/if}
    <!-- Its rolls link to entries that are not stored yet. -->
    <div class="log" onclickcapture={(event) => event.preventDefault()}>
      <Happenings entries={entries.slice(-RECENT)} naming={state} />
    </div>
  </div>
  <div class="row">
    <Button onclick={() => acting.run(replaying.answerTheRest)}>Let the app answer the rest</Button>
    <Button variant="quiet" onclick={oncancel}>Cancel the replay</Button>
    <small class="muted push">Nothing is stored until the replay is finished.</small>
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

<style>
  .table {
    display: grid;
    grid-template: clamp(20rem, 100dvh - 15.5rem, 30rem) / minmax(0, 4fr) minmax(0, 3fr);
    gap: var(--space-4);
  }

  .log {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  @media (width < 48rem) {
    .table {
      grid-template: auto 14rem / minmax(0, 1fr);
    }
  }
</style>
