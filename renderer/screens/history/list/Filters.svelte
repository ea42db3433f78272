<script lang="ts">
  import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/model/dice/outcome';
  import type { Party } from '../../../../src/model/party/character';
  import { KINDS, ROLES, type Filter } from '../../../../src/projections/history/filter';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Select, TextField } from '../../../ui';

  let { party, filter = $bindable() }: { party: Party; filter: Filter } = $props();

  let bar = $state<HTMLElement>();

  const named = (label: string): { value: string; label: string } => ({ value: label, label });
  const menus = $derived([
    {
      field: 'who',
      label: 'Character',
      options: party.map(({ id, name }) => ({ value: id, label: name })),
    },
    { field: 'role', label: 'Role', options: ROLES.map(named) },
    {
      field: 'outcome',
      label: 'Outcome',
      options: OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] })),
    },
    { field: 'kind', label: 'Kind', options: Object.keys(KINDS).map(named) },
  ] as const);

  shortcut({
    keys: ['/'],
    does: 'Search the notes',
    run: () => bar?.querySelector('input')?.focus(),
  });
</script>

<search bind:this={bar} class="columns">
  {#each menus as { field, label, options } (field)}
    <Select
      {label}
      hideLabel
      options={[{ value: '', label: `Any ${label.toLowerCase()}` }, ...options]}
      bind:value={() => filter[field] ?? '', (value) => (filter = { ...filter, [field]: value })}
    />
  {/each}
  <TextField
    label="Search the notes"
    hideLabel
    type="search"
    placeholder="Search the notes"
    bind:value={() => filter.text ?? '', (text) => (filter = { ...filter, text })}
  />
</search>

<style>
  search {
    --column: 6.5rem;
    --gap: var(--space-2);
  }
</style>
