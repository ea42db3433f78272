<!-- @component Each character's role for the day, and who rolls for the Look-outs. -->
<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { candidates } from '../../../src/engine/party/traits';
  import { ableOf, idsOf, ledBy, type Character } from '../../../src/model/party/character';
  import { bestSkill, bonusOf } from '../../../src/model/party/sheet';
  import { isOff } from '../../../src/model/rulebook/rulebook';
  import type { Orders } from '../../../src/rules/core/state/messages';
  import { withRole, type CoreTravelState } from '../../../src/rules/core/state/progress';
  import { roleUnder } from '../../../src/rules/core/state/roles';
  import { legOfTheDay } from '../../../src/rules/core/state/route';
  import { ROLES, TERMS } from '../../../src/rules/core/state/terms';
  import { groupText } from '../../parts/question/cast';
  import { Select } from '../../ui';

  type Role = ReturnType<typeof roleUnder>;

  let { journeyState, plan }: { journeyState: CoreTravelState; plan: Orders } = $props();

  const { journey, party } = $derived(journeyState);
  const roles = $derived(
    (Object.keys(ROLES) as (keyof typeof ROLES)[]).filter(
      (role) => role !== 'forager' || !isOff(journey, 'food'),
    ),
  );
  const lookouts = $derived(party.filter(({ id }) => plan.lookouts.includes(id)));

  function optionsFor(who: Character): { value: Role; label: string }[] {
    const held = roles.map((role) => {
      const bonus = bonusOf(who, bestSkill(who, TERMS.skillsOf(journey, role)));
      return { value: role, label: `${ROLES[role].name} (${signed(bonus)})` };
    });
    return [...held, { value: 'none', label: 'No role' }];
  }

  /** A new Navigator changes places with the old one. */
  function assign(id: string, role: Role): void {
    const [old, given] = [plan.navigator, withRole(plan, id, role)];
    const swaps = role === 'navigator' && old !== null && old !== id;
    const { navigator, lookouts, foragers } = swaps
      ? withRole(given, old, roleUnder(plan, id))
      : given;
    Object.assign(plan, { navigator, lookouts, foragers });
  }
</script>

<div class="seats">
  {#each candidates(journeyState, legOfTheDay(journey)) as who (who.id)}
    <bdi class="truncate" aria-hidden="true">{who.name}</bdi>
    <Select
      label="{who.name}’s role"
      hideLabel
      options={optionsFor(who)}
      bind:value={() => roleUnder(plan, who.id), (role) => assign(who.id, role ?? 'none')}
    />
  {/each}
  {#if lookouts.length > 1}
    <span class="label" aria-hidden="true">Look-outs</span>
    <Select
      label="Who rolls for the Look-outs"
      hideLabel
      options={lookouts.map(({ id }) => ({ value: id, label: groupText(ledBy(lookouts, id)) }))}
      bind:value={
        () => ableOf(party, plan.lookouts)[0]?.id,
        (id) => (plan.lookouts = idsOf(ledBy(lookouts, id)))
      }
    />
  {/if}
</div>

<style>
  .seats {
    --control: var(--control-sm);
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
  }

  .seats :global(select) {
    padding-block: 0;
  }

  bdi {
    font: 650 1.0625rem / 1.2 var(--serif);
  }
</style>
