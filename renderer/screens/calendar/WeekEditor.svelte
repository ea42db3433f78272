<script lang="ts">
  import { removeWeekday, type EditedCalendar } from '../../../src/model/calendar/edit';
  import { Card, Checkbox, TextField } from '../../ui';
  import AddButton from './AddButton.svelte';
  import RemoveButton from './RemoveButton.svelte';

  let { draft = $bindable() }: { draft: EditedCalendar } = $props();

  const weekdays = $derived(draft.calendar.weekdays);
</script>

<Card title="The week" tabindex={-1}>
  <ol class="plain">
    {#each weekdays as weekday, index (index)}
      <li>
        <TextField
          hideLabel
          label="Weekday {index + 1}"
          name="weekdays.{index}"
          bind:value={weekdays[index]}
        />
        <RemoveButton
          what={weekday || `weekday ${index + 1}`}
          disabled={weekdays.length === 1}
          onremove={() => removeWeekday(draft, index)}
        />
      </li>
    {/each}
  </ol>
  <AddButton what="a weekday" onadd={() => weekdays.push('')} />
  <Checkbox
    label="Every month starts on the same weekday"
    bind:checked={draft.calendar.weekRestarts}
  />
</Card>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-1) var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
