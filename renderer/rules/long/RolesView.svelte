<script lang="ts">
  import { midSentence, signed } from '../../../src/base/phrases';
  import { characterOf, type Character } from '../../../src/model/party/character';
  import { bestSkill, bonusOf, SKILLS } from '../../../src/model/party/sheet';
  import { type Duty, type Role, type Roles } from '../../../src/rules/long/state/messages';
  import type { LongProgress } from '../../../src/rules/long/state/progress';
  import { skillsOf } from '../../../src/rules/long/state/terms';
  import { restPlannedIn } from '../../../src/rules/long/steps/rest-plan';
  import { ROLE_NAMES, rolesOpen, roleWarnings } from '../../../src/rules/long/steps/roles';
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft, Notice, Select } from '../../ui';
  import RestAfter from './RestAfter.svelte';

  let { journeyState, choice }: ChoiceProps<'roles', LongProgress> = $props();

  const draft = keepDraft(
    'roles',
    () => ({ roles: choice.suggested.roles as Roles, restAfter: undefined as number | undefined }),
    answerTo(
      () => ({ journeyState, choice }),
      ({ roles }) => Object.keys(roles),
    ),
  );
  const { roles, restAfter } = $derived(draft);

  const leg = $derived(journeyState.journey.legs[choice.leg]);
  // Until the first round of checks, this is the only card at which a rested party stops.
  const offersRest = $derived(
    journeyState.journey.progress.rounds === 0 && !restPlannedIn(journeyState),
  );
  const guideIsSettled = $derived(Object.values(choice.fixed).includes('guide'));

  function options(who: Character): { value: Role | null; label: string }[] {
    const offered = rolesOpen(journeyState.journey)
      .filter((role) => role !== 'guide' || !guideIsSettled || choice.fixed[who.id] === role)
      .map((role) => {
        const skill = bestSkill(who, skillsOf(journeyState.journey, role.split('/')[0] as Duty));
        const label = `${ROLE_NAMES[role]} (${SKILLS[skill].name} ${signed(bonusOf(who, skill))})`;
        return { value: role, label };
      });
    return choice.everybodyNeedsOne ? offered : [...offered, { value: null, label: 'No role' }];
  }

  function take(id: string, role: Role | null): void {
    if (role) draft.roles[id] = role;
    else delete draft.roles[id];
  }
</script>

<ChoiceForm
  {draft}
  {choice}
  title="Roles"
  rule="There is one Guide, for the whole journey. The others may share roles, and can change them where a new leg begins. A Huntsman rolls only once the rations have run out, and may be Look-out or Scout until then. In a party of four or more everybody holds a role."
  section="roles"
  answer={() => ({
    topic: 'roles',
    roles,
    restAfter: offersRest && restAfter !== 0 ? restAfter : undefined,
  })}
>
  <p class="muted">For <bdi>{midSentence(leg?.name ?? '')}</bdi>, at DC {leg?.dc}.</p>
  <div class="roles">
    {#each choice.cast as id (id)}
      {const who = $derived(characterOf(journeyState.party, id))}
      <span class="label truncate" aria-hidden="true"><bdi>{who.name}</bdi></span>
      <Select
        label="{who.name}’s role"
        hideLabel
        name="roles.{id}"
        disabled={id in choice.fixed}
        options={options(who)}
        bind:value={() => roles[id] ?? null, (role) => take(id, role)}
      />
    {/each}
  </div>
  {#each roleWarnings(journeyState, roles) as warning (warning)}<Notice tone="warn">
      {warning}
    </Notice>{/each}
  {#if offersRest}<RestAfter bind:value={draft.restAfter} />{/if}
</ChoiceForm>

<style>
  .roles {
    display: grid;
    grid-template-columns: fit-content(7rem) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.375rem var(--space-3);
  }
</style>
