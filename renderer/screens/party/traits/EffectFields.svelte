<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '../../../../src/base/phrases';
  import { SKILL_IDS, SKILLS } from '../../../../src/model/party/skills';
  import type { Trait } from '../../../../src/model/party/trait';
  import { TRAIT_KINDS } from '../../../../src/model/party/trait-words';
  import { Button, NumberField, Select, Ticks } from '../../../ui';
  import type { EffectDraft } from './trait-draft';

  let { effect, path, onremove }: { effect: EffectDraft; path: string; onremove?: () => void } =
    $props();

  type Figure = Exclude<keyof EffectDraft, 'kind' | 'skills'>;

  const KINDS = Object.entries(TRAIT_KINDS).map(([kind, label]) => ({
    value: kind as Trait['kind'],
    label: capitalised(label),
  }));
  const FIGURES: Partial<Record<Trait['kind'], [Figure, label: string]>> = {
    bonus: ['amount', 'Bonus'],
    floor: ['face', 'Lowest face'],
    die: ['sides', 'Sides'],
    feeds: ['mouths', 'Mouths'],
    waters: ['gallons', 'Gallons'],
  };
  const SKILL_OPTIONS = SKILL_IDS.map((value) => ({ value, label: SKILLS[value].name }));

  const figure = $derived(FIGURES[effect.kind]);
</script>

<div class="effect">
  <Select label="Effect" name="{path}.kind" options={KINDS} bind:value={effect.kind} />
  {#if figure}
    {#key figure[0]}
      <NumberField label={figure[1]} name="{path}.{figure[0]}" bind:value={effect[figure[0]]} />
    {/key}
  {/if}
  {#if onremove}
    <span>
      <Button small variant="quiet" icon={X} label="Remove this effect" onclick={onremove} />
    </span>
  {/if}
</div>
{#if ['bonus', 'advantage', 'floor', 'die'].includes(effect.kind)}
  <Ticks label="Skills" name="{path}.skills" options={SKILL_OPTIONS} bind:value={effect.skills} />
{/if}

<style>
  .effect {
    display: grid;
    grid-template-columns: 15rem minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-2);
  }

  span {
    grid-column: 3;
    align-self: end;
  }
</style>
