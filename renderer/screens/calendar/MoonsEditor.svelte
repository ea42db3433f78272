<script lang="ts">
  import type { CalendarDraft } from '../../../src/model/calendar/edit';
  import { newDay } from '../../../src/model/calendar/moons';
  import type { Reckoning } from '../../../src/model/calendar/reckoning';
  import DateField from '../../parts/date/DateField.svelte';
  import { Card, NumberField, TextField } from '../../ui';
  import AddButton from './AddButton.svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    draft: CalendarDraft;
    /** The draft as it last worked, and today's day number in that. */
    working: Reckoning;
  }

  let { draft = $bindable(), working }: Props = $props();

  const moons = $derived(draft.calendar.moons);
  const reckoning = $derived({ calendar: working.calendar, shift: 0 });
</script>

<Card title="Moons" tabindex={-1}>
  <ol class="plain stack">
    {#each moons as moon, index (moon)}
      <li>
        <TextField
          label="Name of moon {index + 1}"
          name="moons.{index}.name"
          bind:value={moon.name}
        />
        <NumberField label="Days in its cycle" name="moons.{index}.cycle" bind:value={moon.cycle} />
        <span>
          <RemoveButton
            what={moon.name || `moon ${index + 1}`}
            onremove={() => moons.splice(index, 1)}
          />
        </span>
        <div class="new">
          <DateField
            label="It was new on"
            name="moons.{index}.newOn"
            hint=""
            {reckoning}
            bind:value={() => newDay(moon), (day) => (moon.newOn = day)}
          />
        </div>
      </li>
    {:else}
      <li class="muted">The nights are dark.</li>
    {/each}
  </ol>
  <AddButton
    what="a moon"
    onadd={() => moons.push({ name: '', cycle: 28, newOn: working.shift })}
  />
</Card>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem auto;
    gap: var(--space-1) var(--space-2);
  }

  li + li {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  span {
    padding-top: var(--space-5);
  }

  .new {
    grid-column: 1 / -1;
  }
</style>
