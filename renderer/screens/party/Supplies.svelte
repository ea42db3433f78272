<script lang="ts">
  import { z } from 'zod';
  import { checked, wholeField } from '../../../src/base/fields';
  import { LIMITS } from '../../../src/base/limits';
  import { counted } from '../../../src/base/phrases';
  import { skillsInUse } from '../../../src/campaign/queries/in-use';
  import { stocksOf, stockText } from '../../../src/campaign/queries/stock';
  import { hasAnimals } from '../../../src/engine/stores/followers';
  import { mouths } from '../../../src/model/party/character';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, Form, formState, isTouched, keepDraft, NumberField } from '../../ui';
  import Baggage from './stores/Baggage.svelte';

  const campaign = currentCampaign();
  const stabling = formState();
  const poolSchema = z.object({ rations: wholeField(0, LIMITS.rations) });

  const { party, rations: carried } = $derived(campaign.state);
  const [food] = $derived(stocksOf(campaign.state));
  const draft = keepDraft('rations', () => ({ typed: carried as number | undefined }));

  async function restock(): Promise<void> {
    const rations = checked(poolSchema, { rations: draft.typed }).rations - carried;
    if (rations !== 0) await campaign.give({ type: 'Correct', why: 'restock', rations });
  }

  function setAnimals(has = false): void {
    void stabling.run(() => campaign.give({ type: 'SetAnimals', animals: has }));
  }
</script>

<section aria-label="Supplies">
  <Form {draft} class="row" onsubmit={restock}>
    <NumberField
      label="Rations"
      name="rations"
      size={6}
      bind:value={draft.typed}
      onchange={(event) => event.currentTarget.form?.requestSubmit()}
    />
    <p>
      {#if mouths(party).length > 0}
        <strong>{stockText(food)[0]}</strong>
        for {counted(mouths(party).length, 'mouth')}{campaign.state.followers?.some(
          (each) => each.food,
        )
          ? ' and the followers'
          : ''}
      {:else}
        <strong>Nobody to feed</strong>
      {/if}
      <small class="muted">
        {isTouched(draft) ? 'Enter saves the new number.' : 'A ration feeds one for a day.'}
      </small>
    </p>
  </Form>
  {#if skillsInUse(campaign.state).includes('animalHandling')}<Checkbox
      label="Travelling with animals"
      hint="Under day-by-day rules, they may bolt in a surprise."
      refusal={stabling.message}
      disabled={hasAnimals({ ...campaign.state, animals: false })}
      bind:checked={() => hasAnimals(campaign.state), setAnimals}
    />{/if}
  <Baggage />
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-6);
  }

  section > :global(form) {
    --gap: var(--space-3);
    align-items: end;
  }

  p {
    line-height: 1.25;
  }

  small {
    display: block;
  }
</style>
