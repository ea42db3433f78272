<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { ASKED_SKILLS } from '../../../src/campaign/registry';
  import {
    ABILITIES,
    bonusesFrom,
    SKILL_IDS,
    SKILLS,
    type Skill,
  } from '../../../src/model/party/sheet';
  import { NumberField, Segmented, Select } from '../../ui';
  import { abilitiesOf, AVERAGE_SCORE, type SheetDraft } from './sheet-draft';

  /** `inUse` are in sight too, beside those that the plain rules ask for. */
  let { draft, inUse }: { draft: SheetDraft; inUse: readonly Skill[] } = $props();

  const TRAINING = [
    { value: 0, label: 'none' },
    { value: 1, label: 'proficient' },
    { value: 2, label: 'expertise' },
    { value: 0.5, label: 'half' },
  ] as const;

  const shown = $derived([...new Set([...ASKED_SKILLS, ...inUse])]);
  const bonuses = $derived(bonusesFrom(abilitiesOf(draft), draft.level ?? 1));

  function withBonus(skill: Skill): string {
    const bonus = bonuses[skill] ?? NaN;
    return `${SKILLS[skill].name} ${Number.isInteger(bonus) ? signed(bonus) : ''}`;
  }
</script>

{#snippet fields(skills: readonly Skill[])}
  <div class="grid">
    {#each skills as skill (skill)}
      {#if draft.by === 'bonuses'}
        <NumberField
          label={SKILLS[skill].name}
          name="bonus.{skill}"
          placeholder="+0"
          bind:value={draft.bonus[skill]}
        />
      {:else}
        <Select
          label={withBonus(skill)}
          options={TRAINING}
          bind:value={
            () => draft.proficiencies[skill] ?? 0, (times) => (draft.proficiencies[skill] = times)
          }
        />
      {/if}
    {/each}
  </div>
{/snippet}

<div class="stack skills">
  <Segmented
    small
    label="Enter skills as"
    hideLabel
    options={[
      { value: 'bonuses', label: 'Final bonuses' },
      { value: 'scores', label: 'Scores and proficiencies' },
    ]}
    bind:value={draft.by}
  />
  {#if draft.by === 'scores'}
    <div class="grid scores">
      {#each ABILITIES as ability (ability)}
        <NumberField
          label={ability.toUpperCase()}
          name="scores.{ability}"
          placeholder={String(AVERAGE_SCORE)}
          bind:value={draft.scores[ability]}
        />
      {/each}
    </div>
  {/if}
  {@render fields(shown)}
  <details>
    <summary><small class="muted">The other skills</small></summary>
    {@render fields(SKILL_IDS.filter((skill) => !shown.includes(skill)))}
  </details>
</div>

<style>
  .skills {
    --gap: var(--space-2);
    padding-block: var(--space-3);
    border-block: 1px solid var(--line);
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-1) var(--space-2);
  }

  .grid :global(label) {
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  .scores {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
</style>
