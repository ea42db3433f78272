<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { ASKED_SKILLS } from '../../../src/campaign/registry';
  import { ABILITIES, bonusesFrom, SKILLS, type Skill } from '../../../src/model/party/sheet';
  import { NumberField, Segmented, Select } from '../../ui';
  import { abilitiesOf, AVERAGE_SCORE, type SheetDraft } from './sheet-draft';

  let { draft }: { draft: SheetDraft } = $props();

  const TRAINING = [
    { value: 0, label: 'none' },
    { value: 1, label: 'proficient' },
    { value: 2, label: 'expertise' },
    { value: 0.5, label: 'half' },
  ] as const;

  const bonuses = $derived(bonusesFrom(abilitiesOf(draft), draft.level ?? 1));

  function withBonus(skill: Skill): string {
    const bonus = bonuses[skill] ?? NaN;
    return `${SKILLS[skill].name} ${Number.isInteger(bonus) ? signed(bonus) : ''}`;
  }
</script>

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
  {#if draft.by === 'bonuses'}
    <div class="grid">
      {#each ASKED_SKILLS as skill (skill)}
        <NumberField
          label={SKILLS[skill].name}
          name="bonus.{skill}"
          placeholder="+0"
          bind:value={draft.bonus[skill]}
        />
      {/each}
    </div>
  {:else}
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
    <div class="grid">
      {#each ASKED_SKILLS as skill (skill)}
        <Select
          label={withBonus(skill)}
          options={TRAINING}
          bind:value={
            () => draft.proficiencies[skill] ?? 0, (times) => (draft.proficiencies[skill] = times)
          }
        />
      {/each}
    </div>
  {/if}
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
