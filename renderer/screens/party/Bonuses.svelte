<!-- @component A sheet's bonuses, best first. Those at +0 go without saying. -->
<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { ASKED_SKILLS } from '../../../src/campaign/registry';
  import { bonusOf, SKILLS, type Sheet, type Skill } from '../../../src/model/party/sheet';

  /** `asked` has the skills that the rules in use can ask for. */
  let { sheet, asked = ASKED_SKILLS }: { sheet: Sheet; asked?: readonly Skill[] } = $props();

  const skills = $derived(
    asked
      .filter((skill) => bonusOf(sheet, skill) !== 0)
      .sort((a, b) => bonusOf(sheet, b) - bonusOf(sheet, a)),
  );
</script>

<ul class="plain row muted">
  {#each skills as skill (skill)}
    <li>{SKILLS[skill].name} <strong>{signed(bonusOf(sheet, skill))}</strong></li>
  {:else}
    <li>Every bonus is +0</li>
  {/each}
  {#if sheet.utensils}<li>Cook’s utensils</li>{/if}
</ul>

<style>
  ul {
    --gap: 0 var(--space-3);
    font-size: var(--text-sm);
  }

  strong {
    color: var(--ink);
  }
</style>
