<!-- @component The ways to revise a roll, with the commonest a single key away. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Refusal } from '../../../src/base/refusal';
  import type { Brief } from '../../../src/contest/contest';
  import type { Change } from '../../../src/model/dice/change';
  import ChangeDialog from '../../parts/roll/ChangeDialog.svelte';
  import ChangeTag from '../../parts/roll/ChangeTag.svelte';
  import { readingOf } from '../../parts/roll/entry';
  import { Button, Checkbox, Notice, NumberField, Segmented, TextField } from '../../ui';
  import { claimedBy, GRANTED, type Claimed, type Draft } from './draft';

  interface Props {
    brief: Brief;
    claimed: Claimed | undefined;
    refusal: Refusal | undefined;
    draft: Draft;
    onreroll: () => void;
  }

  let { brief, claimed, refusal, draft = $bindable(), onreroll }: Props = $props();

  const QUICK = [
    { label: 'Advantage', key: 'A', change: { kind: 'advantage', name: GRANTED } },
    { label: 'Guidance', key: 'G', change: { kind: 'die', name: 'Guidance', sides: 4 } },
  ] as const;
  let adding = $state(false);

  const { roll } = $derived(brief);
  const realDice = $derived(roll.called || roll.real > 0);
  const rerolls = $derived(brief.present.rerolls[roll.key] ?? 0);
  const fault = (field: string): string | undefined =>
    refusal?.field === field ? refusal.message : undefined;

  const placeOf = ({ kind, name }: (typeof QUICK)[number]['change']): number =>
    draft.changes.findIndex((each) => each.kind === kind && 'name' in each && each.name === name);

  function toggle(change: (typeof QUICK)[number]['change']): void {
    const place = placeOf(change);
    if (place < 0) draft.changes.push({ ...change });
    else draft.changes.splice(place, 1);
  }

  function add(change: Change): void {
    const changes = [...$state.snapshot(draft.changes), change];
    // A trial, so that a refusal appears in the dialog that has the field.
    claimedBy(brief, { changes, faces: '', naturalOne: false });
    draft.changes = changes;
  }

  function takeFocus(row: HTMLElement): void {
    row.querySelector<HTMLElement>('button, input')?.focus();
  }
</script>

<div class="row fields" {@attach takeFocus}>
  <div class="row quick">
    {#each roll.dc ? QUICK : [] as { label, key, change } (key)}
      <Button
        aria-pressed={placeOf(change) >= 0}
        aria-keyshortcuts={key}
        onclick={() => toggle(change)}
      >
        {label} <kbd aria-hidden="true">{key}</kbd>
      </Button>
    {/each}
    <Button
      icon={Dices}
      title="The app throws fresh dice. They are logged first, whatever the verdict."
      aria-keyshortcuts="R"
      aria-disabled={!claimed?.open.count}
      onclick={() => claimed?.open.count && onreroll()}
    >
      Reroll <kbd aria-hidden="true">R</kbd>
    </Button>
    {#if roll.dc}
      <Button variant="quiet" disabled={!claimed} onclick={() => (adding = true)}>Other…</Button>
    {/if}
  </div>
  <div class="faces">
    <TextField
      label="Faces, or =total"
      name="faces"
      placeholder={claimed?.roll.called ? `=${claimed.roll.total}` : claimed?.roll.faces.join(' ')}
      refusal={fault('faces')}
      bind:value={draft.faces}
    />
  </div>
  {#if roll.dc}
    <div class="number">
      <NumberField
        label="Extra bonus"
        placeholder="+0"
        refusal={fault('bonus')}
        bind:value={draft.bonus}
      />
    </div>
    <div class="number">
      <NumberField
        label="DC"
        placeholder={String(roll.dc.value)}
        refusal={fault('dc')}
        bind:value={draft.dc}
      />
    </div>
  {/if}
</div>

{#if draft.changes.length > 0 || rerolls > 0 || draft.faces.includes('=')}
  <div class="row">
    {#if rerolls > 0}
      <Segmented
        label="Which dice"
        hideLabel
        small
        options={[
          { value: undefined, label: 'As rolled' },
          ...Array.from({ length: rerolls }, (_, n) => ({
            value: n + 1,
            label: `Reroll ${n + 1}`,
          })),
        ]}
        bind:value={() => draft.attempt, (attempt) => (draft = { ...draft, attempt, faces: '' })}
      />
    {/if}
    {#each draft.changes as change, place (place)}
      <ChangeTag
        change={claimed?.roll.changes[place] ?? change}
        onremove={() => draft.changes.splice(place, 1)}
      />
      {#if realDice && change.kind === 'die' && change.index === undefined}
        <NumberField
          label="{change.name}: the real die’s face"
          hideLabel
          placeholder="its face"
          size={7}
          refusal={fault(`changes.${place}.face`)}
          bind:value={() => change.face, (face) => (draft.changes[place] = { ...change, face })}
        />
      {/if}
    {/each}
    {#if readingOf(draft.faces, 'faces') === 'total' && claimed?.open.critical !== 'never'}
      <Checkbox label="Natural 1" bind:checked={draft.naturalOne} />
    {/if}
  </div>
{/if}
{#if claimed && claimed.roll.real > 0 && claimed.roll.real < claimed.roll.faces.length}
  <small class="muted">
    The roll takes {claimed.roll.faces.length} dice, and the app has rolled what was lacking. For real
    dice, type every face.
  </small>
{/if}
{#if refusal && !/^(faces|bonus|dc|changes\.\d+\.face)$/.test(refusal.field)}
  <Notice tone="bad">{refusal.message}</Notice>
{/if}
{#if adding && claimed}
  <ChangeDialog
    roll={claimed.open}
    title="Change the roll"
    onadd={add}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .fields {
    align-items: start;
  }

  /* Level with the inputs, below their labels. */
  .quick {
    flex: 1 1 auto;
    padding-top: 1.4125rem;
  }

  .quick :global([aria-pressed='true']) {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 -3px var(--accent);
  }

  .faces {
    width: 11rem;
  }

  .number {
    width: 6.5rem;
  }
</style>
