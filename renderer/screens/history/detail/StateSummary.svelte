<!-- @component The campaign at one moment: where the party is, and in what state. -->
<script lang="ts">
  import { outlookOf } from '../../../../src/campaign/pending';
  import { usesFortitude } from '../../../../src/campaign/queries/in-use';
  import { amountText, stocksOf } from '../../../../src/campaign/queries/stock';
  import { onJourney, type State } from '../../../../src/engine/state/state';
  import { shortDateText } from '../../../../src/model/calendar/reckoning';
  import { trueHex } from '../../../../src/model/hex/exploration';
  import { hexName } from '../../../../src/model/hex/hex';
  import { members } from '../../../../src/model/party/character';
  import { lengthText } from '../../../../src/model/route/length-text';
  import Pips from '../../../parts/symbols/Pips.svelte';

  let { title, state }: { title: string; state: State } = $props();

  const party = $derived(members(state.party));
  const fortitude = $derived(usesFortitude(state));
</script>

<section class="stack">
  <h2>{title}</h2>
  <p>
    {#if state.journey?.exploring}
      <bdi>{state.journey.name}</bdi>, day {state.journey.day}: in {hexName(
        trueHex(state.journey.exploring),
      )}.
    {:else if onJourney(state)}
      {const { left, unit, offCourse, arrival } = $derived(outlookOf(state))}
      <bdi>{state.journey.name}</bdi>, {state.journey.day
        ? `day ${state.journey.day}`
        : 'planning'}:
      {lengthText(left, unit)} to go{offCourse
        ? `, ${lengthText(offCourse, unit)} off course`
        : ''}, due {shortDateText(state.reckoning, arrival)}.
    {:else}
      No journey is under way.
    {/if}
    {stocksOf(state).map(amountText).join(', ')}.
  </p>
  {#if party.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col">Character</th>
          <th scope="col">Exhaustion</th>
          <th scope="col" class="numeric"><abbr title="Hit points">HP</abbr></th>
          <th scope="col" class="numeric"><abbr title="Hit Dice">HD</abbr></th>
          {#if fortitude}<th scope="col" class="numeric">
              <abbr title="Fortitude DC">Fort</abbr>
            </th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each party as { id, name, dead, exhaustion, hp, hitDice, fortitudeDc } (id)}
          <tr>
            <th scope="row" class="truncate" title={name}><bdi>{name}</bdi></th>
            <td>
              {#if dead}Dead{:else}<Pips level={exhaustion} />{/if}
            </td>
            {#each [hp, hitDice, ...(fortitude ? [fortitudeDc] : [])] as figure, column (column)}
              <td class="numeric">{dead ? '–' : figure}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-1);
    font-size: var(--text-sm);
  }

  h2 {
    font-size: var(--text-lg);
  }

  th,
  td {
    padding: var(--space-1);
  }

  tbody th {
    width: 100%;
    max-width: 0;
  }

  abbr {
    text-decoration: none;
  }
</style>
