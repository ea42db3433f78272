<!-- @component "Keep the story": the difference between the futures, for the DM to edit and apply. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Correction } from '../../../src/contest/preview';
  import type { State } from '../../../src/engine/state/state';
  import { Button, Checkbox, Form, NumberField } from '../../ui';

  interface Props {
    present: State;
    correction: Correction;
    onapply: (correction: Correction) => unknown;
    onback: () => void;
  }

  let { present, correction, onapply, onback }: Props = $props();

  const COLUMNS = [
    ['exhaustion', 'Exhaustion'],
    ['hp', 'Hit points'],
    ['hitDice', 'Hit Dice'],
    ['fortitudeDc', 'Fortitude DC'],
  ] as const;

  const { members, prefilled } = untrack(() => ({
    members: present.party.filter(
      ({ id, presence }) => presence !== 'left' || correction.party.some(({ who }) => who === id),
    ),
    prefilled: correction,
  }));
  const rows = $state(
    members.map(({ id, dead }) => ({
      who: id,
      dead,
      ...prefilled.party.find(({ who }) => who === id),
    })),
  );
  let rations = $state(prefilled.rations || undefined);

  function apply(): unknown {
    const party = rows.map((row, index) => ({
      ...row,
      dead: row.dead === members[index]?.dead ? undefined : row.dead,
    }));
    return onapply({ party, rations });
  }

  function takeFocus(buttons: HTMLElement): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
    buttons.closest('dialog')?.scrollTo(0, 0);
  }
</script>

<Form onsubmit={apply}>
  <h3>Keep the story</h3>
  <p class="muted">
    All that was played stands, and so do the dates.
    {#if prefilled.party.length > 0 || prefilled.rations}
      Below is what the party would have gained or lost by now. Change it as you see fit.
    {:else}
      The party would be no better or worse off by now, but you may still make amends.
    {/if}
    The correction is applied today.
  </p>
  <table>
    <thead>
      <tr>
        <th scope="col">Character</th>
        {#each COLUMNS as [part, title] (part)}<th scope="col">{title}</th>{/each}
        <th scope="col">Dead</th>
      </tr>
    </thead>
    <tbody>
      {#each members as member, index (member.id)}
        {const row = $derived(rows[index])}
        {#if row}
          <tr>
            <th scope="row"><bdi>{member.name}</bdi></th>
            {#each COLUMNS as [part, title] (part)}
              <td>
                <div class="cell">
                  <NumberField
                    label="{member.name}: change to {title}"
                    hideLabel
                    name="party.{index}.{part}"
                    placeholder="±0"
                    bind:value={row[part]}
                  />
                  <small class="muted">now {member[part]}</small>
                </div>
              </td>
            {/each}
            <td><Checkbox label="{member.name}: dead" hideLabel bind:checked={row.dead} /></td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
  <div class="rations">
    <NumberField
      label="Change to the rations"
      name="rations"
      placeholder="±0"
      hint="Now {present.rations}."
      bind:value={rations}
    />
  </div>
  <div class="row" {@attach takeFocus}>
    <Button type="submit" variant="primary">Apply the correction</Button>
    <Button variant="quiet" onclick={onback}>Back</Button>
  </div>
</Form>

<style>
  tbody th {
    width: 22%;
    overflow-wrap: anywhere;
  }

  .cell {
    display: grid;
    grid-template-columns: repeat(auto-fit, 3.5rem);
    align-items: center;
    gap: 0 var(--space-2);
  }

  .rations {
    width: 11rem;
  }
</style>
