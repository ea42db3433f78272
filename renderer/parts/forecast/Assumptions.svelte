<!-- @component What the forecast takes for granted, for the DM to change. -->
<script lang="ts">
  import type { Levers } from '../../../src/engine/rule-set/conduct';
  import type { JourneyState } from '../../../src/engine/state/state';
  import { leversOf, leversFor } from '../../../src/forecast/forecast';
  import { phasesOf, reseated } from '../../../src/forecast/seatings';
  import { adventurers } from '../../../src/model/party/character';
  import type { Lineup } from '../../../src/model/party/lineup';
  import { Select } from '../../ui';

  let {
    journeyState,
    levers = $bindable(),
    onlineup,
  }: { journeyState: JourneyState; levers: Levers; onlineup: (lineup: Lineup) => void } = $props();

  const values = $derived(leversOf(journeyState, levers));
  const phases = $derived(
    phasesOf(journeyState).map((phase) => ({
      phase,
      seating: phase.seating(journeyState),
      fixed: phase.fixed?.(journeyState) ?? {},
    })),
  );
</script>

<div class="columns">
  {#each leversFor(journeyState) as { id, label, options } (id)}
    <Select
      {label}
      {options}
      bind:value={() => values[id] ?? '', (value) => (levers = { ...levers, [id]: value })}
    />
  {/each}
</div>
<table aria-label="Roles assumed">
  <thead>
    <tr>
      <td></td>
      {#each phases as { phase } (phase.id)}<th scope="col">{phase.title}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each adventurers(journeyState.party) as { id, name } (id)}
      <tr>
        <th scope="row" class="truncate"><bdi>{name}</bdi></th>
        {#each phases as { phase, seating, fixed } (phase.id)}
          <td>
            <Select
              hideLabel
              label="{name}, {phase.title.toLowerCase()}"
              disabled={id in fixed}
              options={[
                ...(seating[id] ? [] : [{ value: '', label: 'No role' }]),
                ...Object.entries(phase.roles).map(([value, role]) => ({
                  value,
                  label: role.name,
                  disabled: Object.values(fixed).includes(value),
                })),
              ]}
              bind:value={
                () => seating[id] ?? '',
                (role) =>
                  onlineup({
                    ...journeyState.lineup,
                    [phase.id]: reseated(phase, seating, id, role),
                  })
              }
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .columns {
    --column: 9rem;
    --gap: var(--space-2);
  }

  table {
    table-layout: fixed;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: 2px;
    border: 0;
  }

  thead td {
    width: 5rem;
  }
</style>
