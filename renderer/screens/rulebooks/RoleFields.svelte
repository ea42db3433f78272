<!-- @component A role of the DM's own, and its outcomes. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../src/base/limits';
  import type { RuleTerms } from '../../../src/engine/house/terms';
  import type { Party } from '../../../src/model/party/character';
  import { marginWords } from '../../../src/model/rulebook/house-role';
  import Holders from '../../parts/choices/Holders.svelte';
  import { Button, Card, NumberField, Select, TextField } from '../../ui';
  import { isPersonal, type DraftEffect, type DraftRole } from './draft';
  import Line from './Line.svelte';
  import SkillPicker from './SkillPicker.svelte';

  interface Props {
    role: DraftRole;
    index: number;
    terms: RuleTerms;
    party: Party;
    onraise: () => void;
    onremove: () => void;
  }

  let { role = $bindable(), index, terms, party, onraise, onremove }: Props = $props();

  const KINDS: Record<DraftEffect['kind'], string> = {
    exhaustion: 'Exhaustion',
    hp: 'Hit points',
    rations: 'Rations',
    encounter: 'An encounter',
    miles: 'Miles gained',
    days: 'Days added',
  };

  const path = $derived(`roles.${index}`);

  function kindsBeside(chosen: string): { value: DraftEffect['kind']; label: string }[] {
    const offered = [chosen, terms.moments[role.when]?.moves];
    return (Object.keys(KINDS) as DraftEffect['kind'][])
      .filter((kind) => offered.includes(kind) || (kind !== 'miles' && kind !== 'days'))
      .map((value) => ({ value, label: KINDS[value] }));
  }

  /** It goes before the outcome that takes all the rest. */
  function addOutcome(): void {
    const rest = role.outcomes.findIndex(({ margin }) => margin === undefined);
    const at = rest < 0 ? role.outcomes.length : rest;
    role.outcomes.splice(at, 0, {
      margin: (role.outcomes[at - 1]?.margin ?? 5) - 5,
      say: '',
      effects: [],
    });
  }

  function isShadowed(at: number): boolean {
    const own = role.outcomes[at]?.margin ?? -Infinity;
    return role.outcomes.slice(0, at).some(({ margin = -Infinity }) => margin <= own);
  }
</script>

<Card role="group" aria-label="Role {index + 1}">
  <div class="row top">
    <TextField
      label="Role’s name"
      name="{path}.name"
      placeholder="Minstrel"
      bind:value={role.name}
    />
    <span class="row push">
      {#if index > 0}<Button
          small
          variant="quiet"
          icon={ArrowUp}
          label="Roll it earlier"
          onclick={onraise}
        />{/if}
      <Button small variant="quiet" icon={Trash} onclick={onremove}>Remove role</Button>
    </span>
  </div>
  <Line>
    Rolls <SkillPicker
      role={role.name || 'The role'}
      name="{path}.skills"
      bind:value={role.skills}
    />
    against DC
    <NumberField
      label="Role’s DC"
      hideLabel
      name="{path}.dc"
      placeholder="leg’s"
      bind:value={role.dc}
    />
    <Select
      label="When it is rolled"
      hideLabel
      options={Object.entries(terms.moments).map(([value, { name }]) => ({ value, label: name }))}
      bind:value={role.when}
    />
  </Line>
  <Holders {party} label="Held by" bind:value={role.holders} />
  <ol class="plain">
    {#each role.outcomes as outcome, at (outcome)}
      {const label = $derived(`Outcome ${at + 1}`)}
      <li>
        <div class="row">
          <Line>
            At a margin of
            <NumberField
              label="{label}: margin"
              hideLabel
              name="{path}.outcomes.{at}.margin"
              placeholder="any"
              bind:value={outcome.margin}
            />
            or better
          </Line>
          {#if isShadowed(at)}
            <span class="tag" data-tone="warn">
              Never reached: an outcome above takes these rolls
            </span>
          {:else if !Number.isNaN(outcome.margin)}
            <small class="muted">{marginWords(outcome.margin)}</small>
          {/if}
          {#if role.outcomes.length > 1}
            <Button
              class="push"
              small
              variant="quiet"
              icon={X}
              label="Remove outcome {at + 1}"
              onclick={() => role.outcomes.splice(at, 1)}
            />
          {/if}
        </div>
        <TextField
          label="{label}: what the roller did"
          hideLabel
          name="{path}.outcomes.{at}.say"
          placeholder="After the roller’s name: sang until the miles were forgotten"
          bind:value={outcome.say}
        />
        {#each outcome.effects as effect, nth (effect)}
          {const called = $derived(`${label}, effect ${nth + 1}`)}
          {const field = $derived(`${path}.outcomes.${at}.effects.${nth}`)}
          <Line>
            <Select
              label={called}
              hideLabel
              options={kindsBeside(effect.kind)}
              bind:value={effect.kind}
            />
            {#if effect.kind !== 'encounter'}
              by <NumberField
                label="{called}: amount"
                hideLabel
                name="{field}.{effect.kind}"
                bind:value={effect.by}
              />
            {/if}
            {#if isPersonal(effect.kind)}
              for
              <Select
                label="{called}: for whom"
                hideLabel
                options={[
                  { value: 'roller', label: 'the roller' },
                  { value: 'party', label: 'everybody' },
                ]}
                bind:value={effect.who}
              />
            {/if}
            <Button
              small
              variant="quiet"
              icon={X}
              label="Remove {called.toLowerCase()}"
              onclick={() => outcome.effects.splice(nth, 1)}
            />
          </Line>
        {/each}
        {#if outcome.effects.length < LIMITS.houseEffects}
          <div>
            <Button
              small
              variant="quiet"
              icon={Plus}
              onclick={() =>
                outcome.effects.push({
                  kind: 'exhaustion',
                  by: (outcome.margin ?? -1) < 0 ? 1 : -1,
                  who: 'roller',
                })}
            >
              Add an effect
            </Button>
          </div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if role.outcomes.length < LIMITS.houseOutcomes}
    <div><Button small icon={Plus} onclick={addOutcome}>Add an outcome</Button></div>
  {/if}
</Card>

<style>
  .top {
    align-items: start;
  }

  li {
    display: grid;
    gap: var(--space-1);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
