<!-- @component "Keep the story": the difference between the futures, for the DM to edit and apply. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LIMITS } from '../../../src/base/limits';
  import { signed } from '../../../src/base/phrases';
  import { usesFortitude } from '../../../src/campaign/queries/in-use';
  import { stocksOf } from '../../../src/campaign/queries/stock';
  import type { Correction } from '../../../src/contest/correction';
  import type { State } from '../../../src/engine/state/state';
  import type { Character } from '../../../src/model/party/character';
  import { DEADLY_EXHAUSTION } from '../../../src/model/party/exhaustion';
  import { differenceTyped } from '../../parts/dialogs/difference';
  import { Button, Checkbox, Form, keepDraft, TextField } from '../../ui';

  interface Props {
    present: State;
    correction: Correction;
    onapply: (correction: Correction) => unknown;
    onback: () => void;
    /** What is said above the fields. */
    children: Snippet;
  }

  interface Typed {
    rows: (Record<(typeof COLUMNS)[number]['part'], string> & { dead: boolean })[];
    rations: string;
    pools: Record<string, string>;
  }

  let { present, correction, onapply, onback, children }: Props = $props();

  const COLUMNS = [
    { part: 'exhaustion', title: 'Exhaustion', most: () => DEADLY_EXHAUSTION },
    { part: 'hp', title: 'Hit points', most: ({ maxHp }: Character) => maxHp },
    { part: 'hitDice', title: 'Hit Dice', most: ({ level }: Character) => level },
    { part: 'fortitudeDc', title: 'Fortitude DC', most: () => 99 },
  ] as const;

  const columns = $derived(
    usesFortitude(present) || correction.party.some(({ fortitudeDc }) => fortitudeDc)
      ? COLUMNS
      : COLUMNS.filter(({ part }) => part !== 'fortitudeDc'),
  );
  const members = $derived(
    present.party.filter(
      ({ id, presence }) => presence !== 'left' || correction.party.some(({ who }) => who === id),
    ),
  );
  const stocks = $derived(stocksOf(present).slice(1));
  const asChange = (amount?: number): string => (amount ? signed(amount) : '');
  const prefilled = (): Typed => ({
    rows: members.map(({ id, dead }) => {
      const change = correction.party.find(({ who }) => who === id);
      return {
        exhaustion: asChange(change?.exhaustion),
        hp: asChange(change?.hp),
        hitDice: asChange(change?.hitDice),
        fortitudeDc: asChange(change?.fortitudeDc),
        dead: change?.dead ?? dead,
      };
    }),
    rations: asChange(correction.rations),
    pools: Object.fromEntries(stocks.map(({ pool }) => [pool, asChange(correction.pools?.[pool])])),
  });
  const typed = keepDraft('correction', prefilled, {
    about: () => [correction, members.map(({ id }) => id)],
  });

  function apply(): unknown {
    const party = members.flatMap((who, index) => {
      const row = typed.rows[index];
      if (!row) return [];
      const [exhaustion, hp, hitDice, fortitudeDc] = COLUMNS.map(({ part, most }) =>
        differenceTyped(row[part], who[part], most(who), `party.${index}.${part}`),
      );
      // The box has the last word on the dead, whom less exhaustion would by itself revive.
      const dead = row.dead !== who.dead || (row.dead && exhaustion) ? row.dead : undefined;
      const changed = exhaustion || hp || hitDice || fortitudeDc || dead !== undefined;
      return changed ? { who: who.id, exhaustion, hp, hitDice, fortitudeDc, dead } : [];
    });
    const rations = differenceTyped(typed.rations, present.rations, LIMITS.rations, 'rations');
    const pools = stocks
      .map(
        ({ pool, amount }) =>
          [
            pool,
            differenceTyped(
              typed.pools[pool] ?? '',
              amount,
              LIMITS.rations,
              `pools.${pool}`,
              pool === 'water',
            ),
          ] as const,
      )
      .filter(([, by]) => by);
    return onapply({
      party,
      rations,
      ...(pools.length > 0 && { pools: Object.fromEntries(pools) }),
    });
  }

  function takeFocus(buttons: HTMLElement): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
    buttons.closest('dialog')?.scrollTo(0, 0);
  }
</script>

<Form draft={typed} onsubmit={apply}>
  <h3>Keep the story</h3>
  {@render children()}
  <table>
    <thead>
      <tr>
        <th scope="col">Character</th>
        {#each columns as { part, title } (part)}<th scope="col">{title}</th>{/each}
        <th scope="col">Dead</th>
      </tr>
    </thead>
    <tbody>
      {#each members as member, index (member.id)}
        {const row = $derived(typed.rows[index])}
        {#if row}
          <tr>
            <th scope="row"><bdi>{member.name}</bdi></th>
            {#each columns as { part, title } (part)}
              <td>
                <div class="cell">
                  <TextField
                    label="{member.name}: {title}"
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
    <TextField
      label="Rations"
      name="rations"
      placeholder="±0"
      hint="Now {present.rations}."
      bind:value={typed.rations}
    />
  </div>
  {#if stocks.length > 0}
    <div class="row">
      {#each stocks as { pool, name, amount } (pool)}
        <TextField
          label={name}
          name="pools.{pool}"
          placeholder="±0"
          hint="Now {amount}."
          bind:value={typed.pools[pool]}
        />
      {/each}
    </div>
  {/if}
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
