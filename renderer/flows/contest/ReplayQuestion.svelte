<!-- @component A replay's question, in the play screen's own views. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ask } from '../../../src/contest/reuse';
  import type { State } from '../../../src/engine/state/state';
  import { dateText } from '../../../src/model/calendar/reckoning';
  import { provideCampaign } from '../../campaign/current.svelte';
  import Happenings from '../../parts/entries/Happenings.svelte';
  import Compass from '../../parts/hexes/Compass.svelte';
  import { courseText } from '../../parts/hexes/course';
  import { Notice } from '../../ui';
  import OpenQuestion from '../question/OpenQuestion.svelte';
  import MoreDice from './MoreDice.svelte';
  import type { Replaying } from './replaying.svelte';

  let { replaying, ask, state: now }: { replaying: Replaying; ask: Ask; state: State } = $props();

  const WHY = {
    new: 'This was never asked before.',
    illegal: 'The answer that was given no longer works.',
    widened: 'There is more to choose from than there was.',
    'more-dice': 'This roll now takes more dice.',
  };

  provideCampaign(untrack(() => replaying.campaign));
</script>

<div role="status">
  <Notice tone={ask.why === 'illegal' ? 'warn' : 'info'}>
    <b>Replaying {dateText(now.reckoning, now.today)}.</b>
    {WHY[ask.why]}
    {ask.refusal}
  </Notice>
</div>
<div class="table">
  {#if ask.faces && ask.question.kind === 'rolls' && ask.question.rolls[0]}
    {#key ask.question.key}<MoreDice roll={ask.question.rolls[0]} kept={ask.faces} />{/key}
  {:else}
    <OpenQuestion state={now} question={ask.question} />
  {/if}
  <!-- Its rolls link to entries that are not stored yet. -->
  <div class="log" onclickcapture={(event) => event.preventDefault()}>
    {#if now.journey?.exploring}<div class="row">
        <Compass />
        <p>{courseText(now).going}</p>
      </div>{/if}
    <Happenings entries={replaying.standing.recent} naming={now} />
  </div>
</div>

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

  .log:has(.row) {
    grid-template-rows: auto minmax(0, 1fr);
  }

  @media (width < 48rem) {
    .table {
      grid-template: auto 14rem / minmax(0, 1fr);
    }
  }
</style>
