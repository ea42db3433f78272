<script lang="ts">
  import type { Refusal } from '../../../src/base/refusal';
  import type { EditedCalendar } from '../../../src/model/calendar/edit';
  import DateParts from '../../parts/date/DateParts.svelte';
  import { Card, NumberField, TextField } from '../../ui';
  import AddButton from './AddButton.svelte';
  import RemoveButton from './RemoveButton.svelte';

  /** `fault` is why the draft does not work just now. */
  let { draft = $bindable(), fault }: { draft: EditedCalendar; fault?: Refusal } = $props();

  const moons = $derived(draft.calendar.moons);

  function add(): void {
    moons.push({ name: '', cycle: 28, newOn: 0 });
    draft.newMoons.push({ ...draft.today });
  }

  function remove(index: number): void {
    moons.splice(index, 1);
    draft.newMoons.splice(index, 1);
  }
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
          <RemoveButton what={moon.name || `moon ${index + 1}`} onremove={() => remove(index)} />
        </span>
        <div class="new">
          <DateParts
            label="It was new on"
            name="moons.{index}.newOn"
            calendar={draft.calendar}
            refusal={fault?.field === `moons.${index}.newOn` ? fault.message : undefined}
            bind:value={
              () => draft.newMoons[index] ?? draft.today, (date) => (draft.newMoons[index] = date)
            }
          />
        </div>
      </li>
    {:else}
      <li class="muted">The nights are dark.</li>
    {/each}
  </ol>
  <AddButton what="a moon" onadd={add} />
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
