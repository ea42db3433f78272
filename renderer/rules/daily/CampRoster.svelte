<!-- @component Each character's camp role, shifts on watch and supper. -->
<script lang="ts">
  import {
    mouths,
    onlyFollows,
    type Character,
    type Party,
  } from '../../../src/model/party/character';
  import { isOff, type Governed } from '../../../src/model/rulebook/rulebook';
  import type { Dusk } from '../../../src/rules/daily/state/messages';
  import { dutiesUnder, dutyOf, withDuty, type Duty } from './camp-duties';

  let { party, plan, under }: { party: Party; plan: Dusk; under: Governed } = $props();

  const food = $derived(!isOff(under, 'food'));

  function toggled(ids: string[], id: string): string[] {
    return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
  }

  function assign({ id }: Character, select: HTMLSelectElement): void {
    Object.assign(plan, withDuty(plan, id, select.value as Duty));
    // A helper with nobody to help is the one who rolls.
    select.value = dutyOf(plan, id);
  }
</script>

<table class={{ crowded: mouths(party).length > 6 }}>
  <thead>
    <tr>
      <th scope="col">Who</th>
      <th scope="col" class="role">Role</th>
      <th scope="col" class="watch">Watch</th>
      {#if food}<th scope="col" class="fasts">Fasts</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each mouths(party) as who (who.id)}
      <tr>
        <th scope="row" title={who.name}><bdi class="truncate">{who.name}</bdi></th>
        {#if onlyFollows(who)}
          <td colspan="2" class="muted">Hireling</td>
        {:else}
          <td>
            <select
              aria-label="{who.name}: camp role"
              value={dutyOf(plan, who.id)}
              onchange={({ currentTarget }) => assign(who, currentTarget)}
            >
              {#each dutiesUnder(under) as [value, label] (value)}
                <option {value}>{label}</option>
              {/each}
            </select>
          </td>
          <td>
            <div class="shifts">
              {#each plan.watch as shift, index (index)}
                <label>
                  <input
                    type="checkbox"
                    aria-label="{who.name}: shift {index + 1}"
                    checked={shift.includes(who.id)}
                    onchange={() => (plan.watch[index] = toggled(shift, who.id))}
                  />
                  {index + 1}
                </label>
              {/each}
            </div>
          </td>
        {/if}
        {#if food}<td class="fasts">
            <input
              type="checkbox"
              aria-label="{who.name} fasts"
              checked={plan.fasting.includes(who.id)}
              onchange={() => (plan.fasting = toggled(plan.fasting, who.id))}
            />
          </td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    min-width: 20rem;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.1875rem var(--space-1) 0.1875rem 0;
  }

  thead th {
    white-space: nowrap;
  }

  .crowded :is(th, td) {
    padding-block: 1px;
    border-color: transparent;
  }

  bdi {
    display: block;
    text-align: left;
    font: 650 1.0625rem / 1.2 var(--serif);
  }

  .role {
    width: 7.25rem;
  }

  .watch {
    width: 6.75rem;
  }

  .fasts {
    width: 3rem;
    padding-inline-end: 0;
    text-align: center;
  }

  .fasts input {
    vertical-align: middle;
  }

  select {
    width: 100%;
    min-height: 1.625rem;
    padding: 0 0.125rem;
    font-size: var(--text-sm);
  }

  .shifts {
    display: flex;
    gap: 2px;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px dashed var(--line-strong);
    border-radius: 50%;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  label:has(:checked) {
    border: 2px solid var(--info);
    background: var(--info);
    color: var(--paper);
    font-weight: 700;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--info);
    outline-offset: 1px;
  }

  label input {
    position: absolute;
    inset: -1px;
    width: 1.5rem;
    height: 1.5rem;
    cursor: pointer;
    opacity: 0;
  }
</style>
