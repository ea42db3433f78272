<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, tick } from 'svelte';
  import { LIMITS } from '../../../src/base/limits';
  import type { Prospect } from '../../../src/campaign/queries/prospect';
  import { legsAsWalked } from '../../../src/engine/party/traits';
  import { totalMiles } from '../../../src/model/route/leg';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { blankLeg, countable, isBlank } from '../../parts/legs/draft-leg';
  import { putBack, removeLeg, type Draft } from '../../parts/legs/draft.svelte';
  import { NAMED_LANDS } from '../../parts/legs/land';
  import LandCell from '../../parts/legs/LandCell.svelte';
  import type { LegInput, PlanViews } from '../../parts/legs/plan-views';
  import { announce, Button } from '../../ui';
  import ColumnHeading from './ColumnHeading.svelte';
  import LegRow from './LegRow.svelte';

  interface Props {
    draft: Draft;
    plan: PlanViews;
    prospect?: Prospect;
    /** The leg that the party is on, if the journey is under way. */
    current?: number;
  }

  let { draft, plan, prospect, current = -1 }: Props = $props();

  const campaign = currentCampaign();
  const LAND: LegInput = {
    heading: 'Land',
    cell: LandCell,
    rule: 'How dangerous the surroundings are. It sets the DC of the checks made on this leg.',
    section: 'lands',
    examples: NAMED_LANDS,
  };
  let table = $state<HTMLElement>();

  const { legs } = $derived(draft);
  const inputs = $derived([...plan.inputs, LAND]);
  const counted = $derived(legs.filter(countable));
  const columns = $derived(
    plan.figures.map(({ of }) =>
      prospect
        ? of(legsAsWalked(campaign.state, prospect.legs), prospect.outlook, prospect.under)
        : [],
    ),
  );

  function figure(value?: number): string {
    return value === undefined ? '–' : String(Math.round(value * 100) / 100);
  }

  async function focusLeg(index: number): Promise<void> {
    await tick();
    table?.querySelector<HTMLElement>(`[name="legs.${index}.name"]`)?.focus();
  }

  // An empty plan is ready to be typed or pasted into.
  onMount(() => void (legs.every(isBlank) && focusLeg(0)));

  function goOn(to: number): void {
    const last = legs.at(-1);
    const room = legs.length < LIMITS.legs;
    if (to === legs.length && room && !(last && isBlank(last))) legs.push(blankLeg(last));
    void focusLeg(Math.min(to, legs.length - 1));
  }

  function mover(from: number, to: number): (() => void) | undefined {
    if (from <= current || to <= current || to >= legs.length) return undefined;
    return async () => {
      const pressed = document.activeElement;
      legs.splice(to, 0, ...legs.splice(from, 1));
      announce(`Moved to place ${to + 1}.`);
      await tick();
      if (pressed instanceof HTMLElement) pressed.focus();
    };
  }

  function remove(index: number): void {
    removeLeg(draft, index);
    announce(`Leg ${index + 1} removed.`);
    void focusLeg(Math.min(index, legs.length - 1));
  }

  function press(event: KeyboardEvent): void {
    const { target, key, altKey } = event;
    if (!(target instanceof HTMLElement) || event.isComposing || event.ctrlKey || event.metaKey)
      return;
    if (!target.matches('input, select')) return;
    const index = Number(target.closest<HTMLElement>('[data-leg]')?.dataset.leg);
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (key === 'Enter') goOn(index + 1);
    else if (altKey && step && target.matches('input')) mover(index, index + step)?.();
    else return;
    event.preventDefault();
  }

  shortcut({ keys: ['Enter'], does: 'In a leg: go on to the next, or add one' });
  shortcut({ keys: ['Alt+↑', 'Alt+↓'], does: 'In a leg’s name or miles: move the leg' });
</script>

<div class="scroller">
  <table bind:this={table} aria-label="Legs" onkeydowncapture={press}>
    <thead>
      <tr>
        <th class="number"><span class="visually-hidden">Number</span></th>
        <th>Leg</th>
        <th class="miles">Miles</th>
        {#each inputs as input (input.heading)}<th class="input">
            <ColumnHeading {input} />
          </th>{/each}
        {#each plan.figures as { heading } (heading)}<th class="numeric">{heading}</th>{/each}
        <th class="tools"><span class="visually-hidden">Tools</span></th>
      </tr>
    </thead>
    {#each legs as leg, index (leg)}
      <LegRow
        bind:leg={() => leg, (changed) => (legs[index] = changed)}
        {index}
        {inputs}
        figures={columns.map((column) => figure(column[counted.indexOf(leg)]))}
        place={index < current ? 'travelled' : index === current ? 'here' : undefined}
        onup={mover(index, index - 1)}
        ondown={mover(index, index + 1)}
        onremove={() => remove(index)}
      />
    {/each}
    <tfoot>
      <tr>
        <td colspan="2">
          <Button
            small
            icon={Plus}
            disabled={legs.length >= LIMITS.legs}
            onclick={() => goOn(legs.length)}
          >
            Add a leg <kbd aria-hidden="true">Enter</kbd>
          </Button>
        </td>
        <td class="total" colspan={inputs.length + 1}>
          {#if prospect}{figure(totalMiles(prospect.legs))} in all{/if}
          {#if draft.discarded}
            <Button small variant="quiet" icon={Undo} onclick={() => putBack(draft)}>
              Put back what was here
            </Button>{/if}
        </td>
        {#each columns as column, index (index)}
          <td class="numeric">{figure(prospect && column.reduce((sum, each) => sum + each, 0))}</td>
        {/each}
        <td></td>
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  table {
    min-width: 51rem;
    table-layout: fixed;
  }

  th,
  td {
    padding-inline: var(--space-1);
  }

  .number {
    width: 1.75rem;
  }

  .miles {
    width: 4rem;
  }

  .input {
    width: 14%;
  }

  th.numeric {
    width: 4.5rem;
  }

  th.numeric + th.numeric {
    width: 3.125rem;
  }

  .tools {
    width: 7.25rem;
  }

  .total {
    padding-inline-start: var(--space-3);
  }

  .total :global(.button) {
    margin-inline-start: var(--space-4);
  }

  tfoot {
    white-space: nowrap;
  }

  @media (width < 75rem) {
    table {
      font-size: var(--text-sm);
    }

    kbd {
      display: none;
    }
  }
</style>
