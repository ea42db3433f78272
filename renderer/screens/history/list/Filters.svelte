<script lang="ts">
  import type { State } from '../../../../src/engine/state/state';
  import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/model/dice/outcome';
  import type { Tree } from '../../../../src/projections/history/branches';
  import { ROLES, type Filter } from '../../../../src/projections/history/filter';
  import { KINDS } from '../../../../src/projections/history/kinds';
  import { sessionTitles } from '../../../../src/projections/history/sessions';
  import { sessionName } from '../../../../src/model/world/session-name';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import { Select, TextField } from '../../../ui';

  interface Props {
    state: State;
    tree: Tree | undefined;
    filter: Filter;
  }

  let { state: now, tree, filter = $bindable() }: Props = $props();

  let bar = $state<HTMLElement>();

  const named = (label: string): { value: string; label: string } => ({ value: label, label });
  const menus = $derived([
    {
      field: 'who',
      label: 'Character',
      options: now.party.map(({ id, name }) => ({ value: id, label: name })),
    },
    { field: 'role', label: 'Role', options: ROLES.map(named) },
    {
      field: 'outcome',
      label: 'Outcome',
      options: OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] })),
    },
    { field: 'kind', label: 'Kind', options: Object.keys(KINDS).map(named) },
  ] as const);

  const sessions = $derived.by(() => {
    const titles = tree && sessionTitles(tree);
    return Array.from({ length: now.session.number }, (_, back) => {
      const number = now.session.number - back;
      return { value: String(number), label: sessionName({ number, title: titles?.get(number) }) };
    });
  });

  shortcut({
    keys: ['/'],
    does: 'Search the history',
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
  {#if sessions.length > 0}
    <Select
      label="Game session"
      hideLabel
      options={[{ value: '', label: 'Any session' }, ...sessions]}
      bind:value={
        () => String(filter.session ?? ''),
        (value) => (filter = { ...filter, session: Number(value) || undefined })
      }
    />
  {/if}
  <TextField
    label="Search the history"
    hideLabel
    type="search"
    placeholder="Search"
    bind:value={() => filter.text ?? '', (text) => (filter = { ...filter, text })}
  />
</search>

<style>
  search {
    --column: 6.5rem;
    --gap: var(--space-2);
  }
</style>
