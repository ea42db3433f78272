<script lang="ts">
  import { listed } from '../../../src/base/phrases';
  import { piecesOf, skillsWords } from '../../../src/engine/house/digest';
  import type { RulePassage, RuleTerms } from '../../../src/engine/house/terms';
  import { EDITIONS } from '../../../src/model/party/exhaustion';
  import { SWITCHES } from '../../../src/model/rulebook/setting-words';
  import { Checkbox, NumberField, Select } from '../../ui';
  import type { BookDraft } from './draft';
  import Line from './Line.svelte';
  import SkillPicker from './SkillPicker.svelte';

  interface Props {
    terms: RuleTerms;
    passage: RulePassage;
    draft: BookDraft;
    plain: BookDraft;
  }

  let { terms, passage, draft = $bindable(), plain }: Props = $props();

  const { title, sentences, roles = [], settings = [], part } = $derived(passage);
  const on = $derived(!part || !draft.off.includes(part.id));

  function wereIn(pieces: string[]): string {
    const changed = pieces.filter(
      (name, at) => at % 2 === 1 && draft.numbers[name] !== plain.numbers[name],
    );
    return listed(changed.map((name) => String(plain.numbers[name])));
  }

  const usualDc = (role: string): string => `${terms.roles[role]?.dcOf ?? 'leg'}’s`;

  function wasFor(role: string): string {
    const skills = plain.skills[role] ?? [];
    return [
      String(draft.skills[role]) !== String(skills) && skillsWords(skills),
      draft.dcs[role] !== undefined && `the ${usualDc(role)} DC`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  function turn(id: string, to = false): void {
    draft.off = to ? draft.off.filter((each) => each !== id) : [...draft.off, id];
  }
</script>

<section aria-label={title}>
  <header class="row">
    <h2>{title}</h2>
    {#if part}
      <div class="push">
        <Checkbox label={part.name} bind:checked={() => on, (to) => turn(part.id, to)} />
      </div>
    {/if}
  </header>
  {#if !on}
    <Line was="on">{part?.without}</Line>
  {:else}
    {#each sentences.map(piecesOf) as pieces, index (index)}
      <Line was={wereIn(pieces)}>
        {#each pieces as piece, at (at)}
          {#if at % 2 === 0}{piece}{:else}
            <NumberField
              label={terms.numbers[piece]?.label ?? piece}
              hideLabel
              name="numbers.{piece}"
              bind:value={draft.numbers[piece]}
            />
          {/if}
        {/each}
      </Line>
    {/each}
    {#each roles as role (role)}
      {const name = $derived(terms.roles[role]?.name ?? role)}
      <Line was={wasFor(role)}>
        The {name} rolls
        {#if plain.skills[role]?.length}
          <SkillPicker role={name} name="skills.{role}" bind:value={draft.skills[role]} />
        {/if}
        against DC
        <NumberField
          label="{name}: DC"
          hideLabel
          name="dcs.{role}"
          placeholder={usualDc(role)}
          bind:value={draft.dcs[role]}
        />
      </Line>
    {/each}
    {#each settings as setting (setting)}
      {const changed = $derived(draft.settings[setting] !== plain.settings[setting])}
      {#if setting === 'edition'}
        <Line was={changed && plain.settings.edition}>
          Exhaustion and Hit Dice follow the
          <Select
            label="Edition"
            hideLabel
            options={EDITIONS.map((value) => ({ value, label: value }))}
            bind:value={draft.settings.edition}
          />
          rules.
        </Line>
      {:else}
        <Line was={changed && (plain.settings[setting] ? 'on' : 'off')}>
          <Checkbox
            label={SWITCHES[setting][0]}
            title={SWITCHES[setting][1]}
            bind:checked={draft.settings[setting]}
          />
        </Line>
      {/if}
    {/each}
  {/if}
</section>

<style>
  header {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  h2 {
    font-size: var(--text-lg);
  }
</style>
