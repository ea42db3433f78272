<script lang="ts">
  import { signed } from '../../../src/base/phrases';
  import { ableOf } from '../../../src/model/party/character';
  import { hpMaximum } from '../../../src/model/party/exhaustion';
  import { bonusOf } from '../../../src/model/party/sheet';
  import { answerTo } from '../../parts/question/answer-draft';
  import ChoiceForm from '../../parts/question/ChoiceForm.svelte';
  import type { ChoiceProps } from '../../parts/rule-views/rule-views';
  import { keepDraft, NumberField } from '../../ui';

  let { journeyState, choice }: ChoiceProps<'hit-dice'> = $props();

  const typed = keepDraft(
    'hit-dice',
    (): Record<string, number | undefined> => ({}),
    answerTo(() => ({ journeyState, choice })),
  );
  const { edition } = $derived(journeyState.journey.settings);
  const wounded = $derived(
    ableOf(journeyState.party, choice.cast).filter((who) => who.hp < hpMaximum(who, edition)),
  );
  const spend = $derived(Object.fromEntries(wounded.map(({ id }) => [id, typed[id] ?? 0])));
</script>

<ChoiceForm
  draft={typed}
  {choice}
  title="Spend Hit Dice?"
  rule="A rest on the road heals nothing by itself. Each Hit Die spent heals its roll plus the Constitution modifier. The night’s Hit Dice come back afterwards."
  section="resting-on-the-road"
  answer={() => ({ topic: 'hit-dice', spend })}
>
  <p class="prose">Wounds heal on the road only as Hit Dice are spent on them.</p>
  <table>
    <thead>
      <tr>
        <th scope="col">Who</th>
        <th scope="col">Hit points</th>
        <th scope="col">Has</th>
        <th scope="col">Spends</th>
      </tr>
    </thead>
    <tbody>
      {#each wounded as who (who.id)}
        <tr>
          <th scope="row" class="truncate"><bdi>{who.name}</bdi></th>
          <td>{who.hp} of {hpMaximum(who, edition)}</td>
          <td>{who.hitDice}d{who.hitDie}, {signed(bonusOf(who, 'con'))} each</td>
          <td>
            <NumberField
              label="{who.name}: Hit Dice to spend"
              hideLabel
              name="spend.{who.id}"
              placeholder="0"
              bind:value={typed[who.id]}
            />
          </td>
        </tr>
      {:else}<tr><td colspan="4" class="muted">Nobody who rests tonight is wounded.</td></tr>{/each}
    </tbody>
  </table>
</ChoiceForm>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.125rem var(--space-1) 0.125rem 0;
  }
</style>
