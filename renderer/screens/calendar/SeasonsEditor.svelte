<script lang="ts">
  import type { CalendarDraft } from '../../../src/model/calendar/edit';
  import { monthOptions, SEASON_OPTIONS } from '../../parts/date/options';
  import { Card, NumberField, Select } from '../../ui';
  import AddButton from './AddButton.svelte';
  import RemoveButton from './RemoveButton.svelte';

  let { draft = $bindable() }: { draft: CalendarDraft } = $props();

  const seasons = $derived(draft.calendar.seasons);
</script>

<Card title="Seasons" tabindex={-1}>
  <p class="muted">
    Each runs until the next begins. On a long journey, the season sets how often the party must
    roll.
  </p>
  <ol class="plain stack">
    {#each seasons as start, index (start)}
      <li class="row">
        <Select
          hideLabel
          label="Season {index + 1}"
          options={SEASON_OPTIONS}
          bind:value={start.season}
        />
        begins
        <NumberField
          hideLabel
          label="Day that {start.season} begins"
          name="seasons.{index}.day"
          size={2}
          bind:value={start.day}
        />
        <Select
          hideLabel
          label="Month that {start.season} begins"
          name="seasons.{index}.month"
          options={monthOptions(draft.calendar)}
          bind:value={start.month}
        />
        <RemoveButton
          what={start.season}
          disabled={seasons.length === 1}
          onremove={() => seasons.splice(index, 1)}
        />
      </li>
    {/each}
  </ol>
  <AddButton what="a season" onadd={() => seasons.push({ season: 'winter', month: 0, day: 1 })} />
</Card>

<style>
  ol {
    --gap: var(--space-1);
  }
</style>
