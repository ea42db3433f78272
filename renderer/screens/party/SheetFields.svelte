<script lang="ts">
  import { skillsInUse } from '../../../src/campaign/queries/in-use';
  import { purseOf } from '../../../src/engine/stores/supplies';
  import { sheetSchema } from '../../../src/model/party/sheet';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, NumberField, Segmented, Select, TextField } from '../../ui';
  import type { SheetDraft } from './sheet-draft';
  import SkillFields from './SkillFields.svelte';

  let { draft }: { draft: SheetDraft } = $props();

  const campaign = currentCampaign();
  const HIT_DICE = [...sheetSchema.shape.hitDie.unwrap().values].map((value) => ({
    value,
    label: `d${value}`,
  }));
</script>

<div class="who">
  <TextField label="Name" name="name" bind:value={draft.name} />
  <NumberField label="Level" name="level" placeholder="1" bind:value={draft.level} />
  <NumberField label="Max HP" name="maxHp" placeholder="10" bind:value={draft.maxHp} />
  <Select label="Hit Die" name="hitDie" options={HIT_DICE} bind:value={draft.hitDie} />
</div>
<SkillFields {draft} inUse={skillsInUse(campaign.state)} />
<div class="now">
  <NumberField label="HP now" name="hp" placeholder="full" bind:value={draft.hp} />
  <NumberField label="Hit Dice left" name="hitDice" placeholder="all" bind:value={draft.hitDice} />
  <NumberField label="Exhaustion" name="exhaustion" placeholder="0" bind:value={draft.exhaustion} />
  <Segmented
    label="Rolls with"
    options={[
      { value: 'app', label: 'App’s dice' },
      { value: 'real', label: 'Real dice' },
    ]}
    bind:value={draft.dice}
  />
</div>
<div>
  <Checkbox label="Proficient with cook’s utensils" bind:checked={draft.utensils} />
  <Checkbox
    label="Hireling: eats, but holds no role and never rolls"
    bind:checked={draft.hireling}
  />
</div>
{#if draft.hireling}
  <div class="columns">
    <Checkbox
      label="May hold roles all the same"
      hint="Then rolls, rests and tires like any character."
      bind:checked={() => draft.holdsRoles === true, (may) => (draft.holdsRoles = may || undefined)}
    />
    <NumberField
      label="Wage a day"
      name="wage"
      placeholder="none"
      hint={purseOf(campaign.state)
        ? undefined
        : 'Counted once the party has a supply that is money.'}
      bind:value={draft.wage}
    />
  </div>
{/if}

<style>
  .who,
  .now {
    display: grid;
    align-items: start;
    gap: var(--space-2);
  }

  .who {
    grid-template-columns: minmax(0, 1fr) repeat(3, 4.5rem);
  }

  .now {
    grid-template-columns: repeat(3, minmax(0, 1fr)) auto;
  }
</style>
