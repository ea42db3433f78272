<!-- @component The presets for the features and spells that an import shows. -->
<script lang="ts">
  import type { TraitOffer } from '../../../../src/formats/party/features';
  import { TRAIT_PRESETS } from '../../../../src/model/party/trait-presets';
  import { COUNTRY_OPTIONS } from '../../../parts/legs/countries';
  import { Checkbox, Ticks } from '../../../ui';
  import { offerKey, type Taken } from './offers';

  let { offers, taken }: { offers: TraitOffer[]; taken: Taken } = $props();
</script>

<fieldset>
  <legend>Traits found. Tick those that Waylog should apply on the road.</legend>
  <div class="columns">
    {#each offers as offer (offerKey(offer))}
      {const key = $derived(offerKey(offer))}
      <div>
        <Checkbox
          label="{offer.character}: {offer.preset}"
          hint={TRAIT_PRESETS.find(({ name }) => name === offer.preset)?.summary}
          bind:checked={
            () => taken[key] !== undefined,
            (take) => (taken[key] = take ? (offer.countries ?? []) : undefined)
          }
        />
        {#if offer.countries && taken[key]}
          <Ticks
            label="Countries"
            name={key}
            options={COUNTRY_OPTIONS}
            bind:value={() => taken[key] ?? [], (countries) => (taken[key] = countries)}
          />
        {/if}
      </div>
    {/each}
  </div>
</fieldset>

<style>
  .columns {
    --column: 17rem;
    --gap: var(--space-2) var(--space-4);
  }
</style>
