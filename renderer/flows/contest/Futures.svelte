<!-- @component Two futures side by side: how each stands now, then every day that differs. -->
<script lang="ts">
  import { counted } from '../../../src/base/phrases';
  import type { PlayedDay } from '../../../src/campaign/queries/played-days';
  import type { Futures } from '../../../src/contest/futures';
  import { shortDateText } from '../../../src/model/calendar/reckoning';
  import { lengthText } from '../../../src/model/route/length-text';
  import { Button } from '../../ui';
  import { figuresOf, partyApart } from './figures';

  let { comparison, titles }: { comparison: Futures; titles: [string, string] } = $props();

  const PAGE = 30;
  let most = $state(PAGE);

  const { recorded, revised, days } = $derived(comparison);
</script>

{#snippet dayCell(day: PlayedDay | undefined, other: PlayedDay | undefined, lines: string[])}
  <td>
    {#if day}
      <b>
        {day.left > 0 ? `${lengthText(day.left, day.unit)} to go` : 'Arrived'},
        {counted(day.rations, 'ration')}{day.water === undefined
          ? ''
          : `, ${counted(day.water, 'gallon')}`}{day.over ? '' : ' so far'}.
      </b>
      <p>{partyApart(day, other)}</p>
      {#each lines as line, index (index)}<p class="muted">{line}</p>{/each}
    {:else}
      <i class="muted">No travel on this day.</i>
    {/if}
  </td>
{/snippet}

<table aria-label="Both futures">
  <thead>
    <tr>
      <th scope="col">Now</th>
      {#each titles as title, index (index)}<th scope="col"><bdi>{title}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody class="figures">
    {#each figuresOf(recorded, revised) as { label, both, by }, index (index)}
      <tr>
        <th scope="row"><bdi>{label}</bdi></th>
        <td>{both[0]}</td>
        <td>
          {#if both[0] === both[1]}{both[1]}{:else}<strong>{both[1]}</strong>{/if}
          {#if by}<span class="tag" data-tone="info">{by}</span>{/if}
        </td>
      </tr>
    {/each}
  </tbody>
  <tbody class="days">
    <tr>
      <th scope="rowgroup" colspan="3" class="eyebrow">
        {days.length === 0 ? 'No day differs' : counted(days.length, 'day differs', 'days differ')}
      </th>
    </tr>
    {#each days.slice(0, most) as day (day.date)}
      <tr>
        <th scope="row">
          {shortDateText(recorded.state.reckoning, day.date)}
          {#if day.assumed}<span class="tag" data-tone="warn">assumed</span>{/if}
        </th>
        {@render dayCell(day.recorded, day.revised, day.onlyRecorded)}
        {@render dayCell(day.revised, day.recorded, day.onlyRevised)}
      </tr>
    {/each}
  </tbody>
</table>
{#if days.length > most}
  <div><Button small onclick={() => (most += 10 * PAGE)}>Show later days</Button></div>
{/if}

<style>
  table {
    table-layout: fixed;
  }

  thead th:first-child {
    width: clamp(6rem, 15vw, 10.5rem);
  }

  th,
  td {
    padding-block: var(--space-1);
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--accent);
  }

  .days td {
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  b {
    display: block;
    font-weight: 600;
  }

  p {
    padding-inline-start: 1em;
    text-indent: -1em;
  }

  .eyebrow {
    padding-top: var(--space-3);
    border-bottom-color: var(--line-strong);
  }
</style>
