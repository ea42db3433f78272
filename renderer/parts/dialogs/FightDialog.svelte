<!-- @component The after-fight grid. It takes the new numbers, and logs the differences. -->
<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { refuse } from '../../../src/base/refusal';
  import { members, type Character } from '../../../src/model/party/character';
  import { DEADLY_EXHAUSTION } from '../../../src/model/party/exhaustion';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, TextField } from '../../ui';
  import { differenceTyped } from './difference';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const COLUMNS = [
    { id: 'hp', title: 'Hit points', most: ({ maxHp }: Character) => maxHp },
    { id: 'hitDice', title: 'Hit Dice', most: ({ level }: Character) => level },
    { id: 'exhaustion', title: 'Exhaustion', most: () => DEADLY_EXHAUSTION },
  ] as const;

  const before = campaign.state;
  const rows = $state(
    members(before.party).map((who) => ({
      who,
      hp: '',
      hitDice: '',
      exhaustion: '',
      dead: who.dead,
    })),
  );
  let rations = $state('');
  let reason = $state('');

  async function save(): Promise<void> {
    const party = rows.flatMap(({ who, ...typed }) => {
      const [hp, hitDice, exhaustion] = COLUMNS.map(({ id, most }) =>
        differenceTyped(typed[id], who[id], most(who), `${who.id}.${id}`),
      );
      const dead = typed.dead === who.dead ? undefined : typed.dead;
      const changed = hp || hitDice || exhaustion || dead !== undefined;
      return changed ? { who: who.id, hp, hitDice, exhaustion, dead } : [];
    });
    const eaten = differenceTyped(rations, before.rations, LIMITS.rations, 'rations');
    if (party.length === 0 && eaten === 0) refuse('Nothing has changed yet.');
    await campaign.give({
      type: 'Correct',
      why: 'fight',
      tie: before.journey?.encounter?.key,
      party,
      rations: eaten,
      reason: reason.trim() || undefined,
    });
  }
</script>

<FormDialog title="After a fight" size="medium" action="Save" onsubmit={save} {onclose}>
  <p class="muted">Type the new number, or a change such as −7. What you leave empty stays.</p>
  <table>
    <thead>
      <tr>
        <th scope="col">Character</th>
        {#each COLUMNS as { id, title } (id)}<th scope="col">{title}</th>{/each}
        <th scope="col">Dead</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.who.id)}
        <tr>
          <th scope="row" class="truncate"><bdi>{row.who.name}</bdi></th>
          {#each COLUMNS as { id, title, most } (id)}
            <td>
              <TextField
                label="{row.who.name}: {title}"
                hideLabel
                name="{row.who.id}.{id}"
                placeholder="{row.who[id]} of {most(row.who)}"
                bind:value={row[id]}
              />
            </td>
          {/each}
          <td><Checkbox label="{row.who.name}: dead" hideLabel bind:checked={row.dead} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="columns">
    <TextField
      label="Rations"
      name="rations"
      placeholder={String(before.rations)}
      bind:value={rations}
    />
    <TextField
      label="What happened (optional)"
      name="reason"
      hint="For your journal only."
      bind:value={reason}
    />
  </div>
</FormDialog>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding-block: 0.1875rem;
  }

  thead th:first-child {
    width: 28%;
  }

  thead th:last-child {
    width: 3.5rem;
  }
</style>
