<!-- @component The skills that a role may roll, in the run of a sentence. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { SKILL_IDS, SKILLS, type Skill } from '../../../src/model/party/skills';
  import { Select } from '../../ui';

  let {
    role,
    name,
    value = $bindable([]),
  }: { role: string; name: string; value?: Skill[] } = $props();

  const others = $derived(
    SKILL_IDS.filter((skill) => !value.includes(skill))
      .map((skill) => ({ value: skill, label: SKILLS[skill].name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );

  function add(select: HTMLSelectElement): void {
    const skill = others[select.selectedIndex - 1]?.value;
    select.selectedIndex = 0;
    if (skill) value = [...value, skill];
  }
</script>

{#each value as skill (skill)}
  <button
    type="button"
    aria-label="{role}: drop {SKILLS[skill].name}"
    onclick={() => (value = value.filter((each) => each !== skill))}
  >
    {SKILLS[skill].name}
    <X size={13} aria-hidden="true" />
  </button>
{/each}
<Select
  label="{role}: add a skill"
  hideLabel
  {name}
  style="width: 6rem"
  options={[{ value: null, label: value.length > 0 ? 'or…' : 'a skill…' }, ...others]}
  bind:value={() => null, () => undefined}
  onchange={({ currentTarget }) => add(currentTarget)}
/>

<style>
  button {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    min-height: var(--control-sm);
    margin-inline: 0.1em;
    padding: 0 0.5em 0 0.7em;
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    background: var(--paper-raised);
    color: inherit;
    font: var(--text-sm) var(--sans);
    cursor: pointer;
  }
</style>
