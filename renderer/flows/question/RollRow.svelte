<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { signed } from '../../../src/base/phrases';
  import type { Change } from '../../../src/model/dice/change';
  import { oddsOf } from '../../../src/model/dice/odds';
  import { passed } from '../../../src/model/dice/outcome';
  import { bonusName, bonusTotal, type OpenRoll } from '../../../src/model/dice/roll';
  import { SKILLS } from '../../../src/model/party/sheet';
  import { chanceText } from '../../parts/roll/chance';
  import { readingOf, type Reading, type RollEntry } from '../../parts/roll/entry';
  import { Button, Checkbox, Die, fieldRefusal } from '../../ui';
  import RollTags from './RollTags.svelte';

  interface Props {
    roll: OpenRoll;
    name: string;
    /** Names the check, in a grid that mixes several. */
    showCheck: boolean;
    /** Keeps to one line, in a long grid. */
    tight: boolean;
    reading: Reading;
    entry: RollEntry;
    onchange: () => void;
    onchanges: (changes: Change[]) => void;
  }

  let {
    roll,
    name,
    showCheck,
    tight,
    reading,
    entry = $bindable(),
    onchange,
    onchanges,
  }: Props = $props();

  const MOST_DRAWN = 3;
  const id = $props.id();
  const refusal = fieldRefusal(() => roll.key);

  const total = $derived(readingOf(entry.text, reading) === 'total');
  const dice = $derived(`${roll.count > 1 ? roll.count : ''}d${roll.sides}`);
  const chance = $derived(
    oddsOf(roll).reduce((sum, odds) => sum + (passed(odds.outcome) ? odds.chance : 0), 0),
  );
  const parts = $derived(
    roll.bonus.map((part) => `${bonusName(part)} ${signed(part.amount)}`).join(', '),
  );
</script>

<div class={['roll', { tight }]}>
  <div id="{id}-terms" class="terms">
    <p class="truncate">
      <bdi title={name}>{name}</bdi>
      {#if showCheck}<small class="muted">{roll.check.role ?? roll.check.title}</small>{/if}
    </p>
    <p>
      <small>
        <span title={parts}>
          {roll.skill ? SKILLS[roll.skill].name : dice}
          {#if roll.bonus.length > 0}<b>{signed(bonusTotal(roll))}</b>{/if}
        </span>
        {#if roll.dc}
          · <b title={roll.dc.source}>DC {roll.dc.value}</b>
          {#if !tight}<span class="muted">· {chanceText(chance)} to pass</span>{/if}
        {/if}
      </small>
    </p>
  </div>
  <span class="dice" aria-hidden="true">
    {#each { length: Math.min(roll.count, MOST_DRAWN) }, index (index)}
      <Die sides={roll.sides} size={26} />
    {/each}
  </span>
  {#if roll.real}
    <input
      data-dice
      autocomplete="off"
      aria-label="{name}: {total ? 'total' : dice}"
      aria-describedby="{id}-terms {id}-notes"
      aria-invalid={refusal() ? true : undefined}
      placeholder={total ? 'total' : roll.count > 1 ? `${roll.count} faces` : 'face'}
      bind:value={() => entry.text, (text) => (entry = { ...entry, text })}
    />
  {:else}
    <small class="muted app">app rolls</small>
  {/if}
  <Button
    variant="quiet"
    small
    icon={SlidersHorizontal}
    label="Change the roll: {name}"
    onclick={onchange}
  />
</div>
<div id="{id}-notes">
  <RollTags {roll} {onchanges} />
  {#if refusal()}<p class="refusal" role="alert">{refusal()}</p>{/if}
</div>
{#if roll.real && total && roll.critical !== 'never'}
  <div class="natural">
    <Checkbox
      label="Natural 1"
      aria-label="{name}: natural 1"
      bind:checked={() => entry.naturalOne, (naturalOne) => (entry = { ...entry, naturalOne })}
    />
  </div>
{/if}

<style>
  .roll {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .terms {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }

  .tight .terms {
    display: grid;
    grid-template-columns: minmax(3rem, 1fr) auto;
    align-items: baseline;
    gap: var(--space-2);
  }

  .tight .dice {
    display: none;
  }

  .tight input {
    min-height: var(--control-sm);
    padding-block: 0;
  }

  bdi {
    font: 650 1.125rem / 1.2 var(--serif);
  }

  b {
    font-weight: 650;
  }

  .dice {
    display: flex;
  }

  input,
  .app {
    flex: none;
    width: 5rem;
    text-align: center;
  }

  input:not(:placeholder-shown) {
    font-weight: 700;
  }

  .natural {
    display: flex;
    justify-content: end;
    font-size: var(--text-sm);
  }

  .refusal {
    text-align: end;
  }
</style>
