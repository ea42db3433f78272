<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import X from '@lucide/svelte/icons/x';
  import { findNamed } from '../../../src/base/fields';
  import { traitsAtWork } from '../../../src/engine/party/traits';
  import { pageById } from '../../../src/model/world/directory';
  import { currentCampaign } from '../../campaign/current.svelte';
  import type { DraftLeg } from '../../parts/legs/draft-leg';
  import { groundWords } from '../../parts/legs/ground-words';
  import GroundFields from '../../parts/legs/GroundFields.svelte';
  import type { LegInput } from '../../parts/legs/plan-views';
  import { Button, NumberField, TextField } from '../../ui';
  import LegDetails from './LegDetails.svelte';

  interface Props {
    leg: DraftLeg;
    index: number;
    inputs: readonly LegInput[];
    figures: readonly string[];
    /** On a journey under way: whether the party has left this leg behind, or is on it. */
    place?: 'travelled' | 'here';
    /** Each is left out where the leg cannot move that way. */
    onup?: () => void;
    ondown?: () => void;
    onremove: () => void;
  }

  let {
    leg = $bindable(),
    index,
    inputs,
    figures,
    place,
    onup,
    ondown,
    onremove,
  }: Props = $props();

  const campaign = currentCampaign();
  let open = $state(false);

  const label = $derived(`Leg ${index + 1}`);
  const path = $derived(`legs.${index}`);
  const locked = $derived(place === 'travelled');
  /** Where the ground matters to this party, its fields are always in view. */
  const grounded = $derived(
    !locked &&
      (campaign.state.settings.water ||
        campaign.state.party.some(({ traits }) => traits?.some((trait) => trait.in))),
  );
  const atHome = $derived(
    campaign.state.party.flatMap((who) => {
      const local = traitsAtWork(campaign.state, who, leg).filter((trait) => trait.in);
      return [...new Set(local.map(({ name }) => `${who.name}: ${name}`))];
    }),
  );
  const besideColumns = $derived({
    ...leg,
    road: undefined,
    country: inputs.some(({ setsCountry }) => setsCountry) ? undefined : leg.country,
  });
  const marks = $derived(
    [
      place === 'here' && 'The party is here',
      locked && 'Travelled',
      findNamed(campaign.state.places, leg.name) && 'Mapped',
      ...(grounded ? [] : groundWords(besideColumns)),
      ...atHome,
      ...(leg.stops ?? []).map(({ page }) => pageById(campaign.state, page)?.name),
      leg.dayTable && `By day: ${leg.dayTable}`,
      leg.nightTable && `By night: ${leg.nightTable}`,
      leg.lore && 'Notes',
      leg.path && 'Drawn on a map',
    ].filter((mark) => typeof mark === 'string' && mark !== ''),
  );
</script>

<tbody data-leg={index}>
  <tr>
    <th scope="row">{index + 1}</th>
    <td>
      <TextField
        label="{label} name"
        hideLabel
        name="{path}.name"
        disabled={locked}
        bind:value={leg.name}
      />
    </td>
    <td>
      <NumberField
        label="{label} miles"
        hideLabel
        name="{path}.miles"
        disabled={locked}
        bind:value={leg.miles}
      />
    </td>
    {#each inputs as input (input.heading)}
      <td>
        <fieldset role="presentation" disabled={locked}>
          <input.cell bind:leg {label} {path} />
        </fieldset>
      </td>
    {/each}
    {#each figures as figure, column (column)}<td class="numeric figure">{figure}</td>{/each}
    <td class="tools">
      {#if !locked}
        <Button
          small
          variant="quiet"
          icon={NotebookPen}
          label="{label}: encounter tables and notes"
          aria-expanded={open}
          onclick={() => (open = !open)}
        />
      {/if}
      {#if !place}
        <Button
          small
          repeats
          variant="quiet"
          icon={ArrowUp}
          label="Move leg {index + 1} up"
          aria-disabled={!onup}
          onclick={onup}
        />
        <Button
          small
          repeats
          variant="quiet"
          icon={ArrowDown}
          label="Move leg {index + 1} down"
          aria-disabled={!ondown}
          onclick={ondown}
        />
        <Button small variant="quiet" icon={X} label="Remove leg {index + 1}" onclick={onremove} />
      {/if}
    </td>
  </tr>
  {#if open || grounded || marks.length > 0}
    <tr class="more">
      <td></td>
      <td colspan={inputs.length + figures.length + 3}>
        {#if open}
          <LegDetails bind:leg {label} {path} {inputs} />
        {:else}
          <div class="row">
            {#if grounded}<GroundFields bind:leg {label} {path} {inputs} />{/if}
            {#each marks as mark (mark)}<span class="tag">{mark}</span>{/each}
          </div>
        {/if}
      </td>
    </tr>
  {/if}
</tbody>

<style>
  tbody {
    border-bottom: 1px solid var(--line);
  }

  th,
  td {
    padding: var(--space-1);
    border: 0;
    vertical-align: top;
  }

  th,
  .figure {
    line-height: var(--control);
  }

  th {
    color: var(--ink-soft);
    font-family: var(--serif);
  }

  .tools {
    padding: 0.4375rem 0 0 var(--space-1);
    white-space: nowrap;
  }

  .tools :global(.button.small) {
    padding-inline: var(--space-1);
  }

  .tools :global([aria-disabled='true']) {
    opacity: 0.35;
  }

  .more td {
    padding-top: 0;
  }

  .row {
    --gap: var(--space-1);
  }

  td :global(select) {
    padding-inline: var(--space-1) 0;
  }

  /* A picker, and beside it the number when that is typed. */
  td :global(.named) {
    display: grid;
    grid-auto-columns: 2.5rem;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  /* A refusal needs more room than a narrow column has, and only one shows at a time. */
  td :global(.refusal) {
    width: 11rem;
  }
</style>
