<!-- @component The after-fight grid. It takes the new numbers, and logs the differences. -->
<script lang="ts">
  import { LIMITS } from '../../../src/base/limits';
  import { refuse } from '../../../src/base/refusal';
  import { members, type Character } from '../../../src/model/party/character';
  import { DEADLY_EXHAUSTION } from '../../../src/model/party/exhaustion';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, TextField } from '../../ui';
  import { differenceTyped } from './difference';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const COLUMNS = [
    { id: 'hp', title: 'Hit points', most: ({ maxHp }: Character) => maxHp },
    { id: 'hitDice', title: 'Hit Dice', most: ({ level }: Character) => level },
    { id: 'exhaustion', title: 'Exhaustion', most: () => DEADLY_EXHAUSTION },
  ] as const;

  const before = campaign.state;
  const fighters = members(before.party);
  const draft = keepDraft('fight', () => ({
    cells: {} as Record<string, string>,
    dead: {} as Record<string, boolean>,
    rations: '',
    reason: '',
  }));
  const { cells, rations, reason } = $derived(draft);
  const isDead = (who: Character): boolean => draft.dead[who.id] ?? who.dead;

  async function save(): Promise<void> {
    const party = fighters.flatMap((who) => {
      const [hp, hitDice, exhaustion] = COLUMNS.map(({ id, most }) =>
        differenceTyped(cells[`${who.id}.${id}`] ?? '', who[id], most(who), `${who.id}.${id}`),
      );
      const ticked = isDead(who);
      // The box has the last word on the dead, whom less exhaustion would by itself revive.
      const dead = ticked !== who.dead || (ticked && exhaustion) ? ticked : undefined;
      const changed = hp || hitDice || exhaustion || dead !== undefined;
      return changed ? { who: who.id, hp, hitDice, exhaustion, dead } : [];
    });
    const eaten = differenceTyped(rations, before.rations, LIMITS.rations, 'rations');
    if (party.length === 0 && eaten === 0) refuse('Nothing has changed yet.');
    await campaign.give({
      type: 'Correct',
      why: 'fight',
      tie: before.called?.key ?? before.scene?.key ?? before.journey?.encounter?.key,
      party,
      rations: eaten,
      reason: reason.trim() || undefined,
    });
  }
</script>

<FormDialog {draft} title="After a fight" size="medium" action="Save" onsubmit={save} {onclose}>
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
      {#each fighters as who (who.id)}
        <tr>
          <th scope="row" class="truncate"><bdi>{who.name}</bdi></th>
          {#each COLUMNS as { id, title, most } (id)}
            <td>
              <TextField
                label="{who.name}: {title}"
                hideLabel
                name="{who.id}.{id}"
                placeholder="{who[id]} of {most(who)}"
                bind:value={
                  () => cells[`${who.id}.${id}`] ?? '',
                  (text = '') => (draft.cells[`${who.id}.${id}`] = text)
                }
              />
            </td>
          {/each}
          <td>
            <Checkbox
              label="{who.name}: dead"
              hideLabel
              bind:checked={() => isDead(who), (dead = false) => (draft.dead[who.id] = dead)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="columns">
    <TextField
      label="Rations"
      name="rations"
      placeholder={String(before.rations)}
      bind:value={draft.rations}
    />
    <TextField
      label="What happened (optional)"
      name="reason"
      hint="For your journal only."
      bind:value={draft.reason}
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
