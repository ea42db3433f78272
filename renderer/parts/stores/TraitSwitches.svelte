<!-- @component The party's spells, which stay as they are left, and a day off for any trait. -->
<script lang="ts">
  import { isSwitchedOff } from '../../../src/engine/party/traits';
  import type { State } from '../../../src/engine/state/state';
  import { mouths } from '../../../src/model/party/character';
  import { featuresOf, featureText, timeOf } from '../../../src/model/party/trait-words';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, formState, Notice } from '../../ui';

  /** Without a time, it has those of both. */
  let { state: now, at }: { state: State; at?: 'dawn' | 'dusk' } = $props();

  const campaign = currentCampaign();
  const form = formState();

  const features = $derived(
    mouths(now.party).flatMap((who) =>
      featuresOf(who.traits)
        .filter((feature) => !at || feature.parts.some((part) => timeOf(part) === at))
        .map((feature) => ({
          ...feature,
          who,
          id: `${who.id}/${feature.name}`,
          offToday: isSwitchedOff(now, who, feature.name),
          offForGood: isSwitchedOff({ today: now.today + 1 }, who, feature.name),
        })),
    ),
  );
  const spells = $derived(features.filter(({ spell, offForGood }) => spell || offForGood));
  const running = $derived(features.filter(({ offForGood }) => !offForGood));

  function flip({ who, name }: (typeof features)[number], on: boolean, forToday?: true): void {
    void form.run(() => campaign.give({ type: 'SwitchTrait', who: who.id, name, on, forToday }));
  }
</script>

{#if features.length > 0}
  <div class="row switches" role="group" aria-label="Spells and traits">
    {#each spells as feature (feature.id)}
      <Checkbox
        label="{feature.name} ({feature.who.name})"
        title={featureText(feature)}
        bind:checked={() => !feature.offToday, (on = false) => flip(feature, on)}
      />
    {/each}
    {#if running.length > 0}
      <details open={running.some(({ offToday }) => offToday)}>
        <summary class="muted">Off for today only</summary>
        {#each running as feature (feature.id)}
          <Checkbox
            label="No {feature.name} from {feature.who.name} today"
            bind:checked={() => feature.offToday, (off) => flip(feature, !off, true)}
          />
        {/each}
      </details>
    {/if}
  </div>
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
{/if}

<style>
  .switches {
    --gap: 0 var(--space-3);
    font-size: var(--text-sm);
  }

  details[open] {
    flex-basis: 100%;
  }
</style>
