<!-- @component The rolls that are open, which may be filled in any order. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import MessageSquare from '@lucide/svelte/icons/message-square-share';
  import { listed } from '../../../src/base/phrases';
  import { refuse } from '../../../src/base/refusal';
  import type { JourneyState } from '../../../src/engine/state/state';
  import type { Change } from '../../../src/model/dice/change';
  import type { OpenRoll } from '../../../src/model/dice/roll';
  import { characterOf } from '../../../src/model/party/character';
  import { callForRolls } from '../../../src/projections/players/call';
  import { currentCampaign, openedCampaign } from '../../campaign/current.svelte';
  import { waitsForSeat } from '../../campaign/seated.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { sendAnswers } from '../../parts/question/answering.svelte';
  import QuestionCard from '../../parts/question/QuestionCard.svelte';
  import ChangeDialog from '../../parts/roll/ChangeDialog.svelte';
  import { typedCommands, type Reading, type RollEntry } from '../../parts/roll/entry';
  import { viewsOf } from '../../rules/views';
  import {
    Button,
    copyText,
    focusQuestion,
    formState,
    keepDraft,
    Segmented,
    submitDraft,
  } from '../../ui';
  import OddsTable from './OddsTable.svelte';
  import RollRow from './RollRow.svelte';

  let { journeyState, rolls }: { journeyState: JourneyState; rolls: OpenRoll[] } = $props();

  const campaign = currentCampaign();
  const READING = 'dice-reading';
  const form = formState();
  const entries = keepDraft('dice', (): Record<string, RollEntry | undefined> => ({}), {
    about: () => [journeyState.journeys, journeyState.journey.day, journeyState.journey.step],
    fits: (kept) => Object.values(kept).every((entry) => !entry || typeof entry.text === 'string'),
  });
  let reading = $state<Reading>(localStorage.getItem(READING) === 'total' ? 'total' : 'faces');
  let changing = $state.raw<OpenRoll>();
  let focused = $state<string>();
  let list = $state<HTMLElement>();

  const inHand = $derived(rolls.find(({ key }) => key === focused) ?? rolls[0]);
  const mixed = $derived(rolls.some(({ check }) => check !== rolls[0]?.check));
  const tight = $derived(rolls.length > 6);
  const anyReal = $derived(rolls.some(({ real }) => real));
  // A replay's questions are for the DM alone.
  const live = campaign === openedCampaign();
  const onPhones = $derived(live ? rolls.filter(waitsForSeat) : []);
  const call = $derived(live ? callForRolls(journeyState) : undefined);

  $effect(() => localStorage.setItem(READING, reading));
  shortcut({ keys: ['c'], does: 'Change the open roll', run: () => (changing = inHand) });
  shortcut({ keys: ['a'], does: 'Let the app roll the dice in hand', run: appRollsInHand });
  shortcut({ keys: ['Shift+a'], does: 'Let the app roll all the open dice', run: appRollsAll });

  function nameOf({ who }: OpenRoll): string {
    return who === null ? 'The DM' : characterOf(journeyState.party, who).name;
  }

  /** Sends what is typed for these rolls, and has the app roll those of the rest that it may. */
  async function send(onward: boolean, these = rolls, realToo = false): Promise<void> {
    const typed = typedCommands(these, entries, reading);
    const rest = these.filter(({ key }) => !typed.some((command) => command.key === key));
    // Entering one player's dice does not take another's out of their hand.
    const left = typed.length > 0 ? onPhones : [];
    const byApp = rest.filter((roll) => realToo || !(roll.real || left.includes(roll)));
    if (typed.length + byApp.length === 0) refuse('Enter what was rolled.', inHand?.key);
    const commands = [...typed, ...byApp.map(({ key }) => ({ type: 'Roll', key }) as const)];
    await sendAnswers(campaign, commands, onward);
  }

  function appRollsAll(): void {
    void form.run(() => submitDraft(entries, () => send(true, rolls, true)));
  }

  function appRollsInHand(): void {
    if (inHand && document.activeElement?.matches('[data-dice]')) {
      void form.run(() => send(true, [inHand], true));
    } else appRollsAll();
  }

  // The focus goes to a roll that has just opened, as after an undo, or else to the first one left.
  let open: string[] | undefined;
  $effect(() => {
    const [before, now] = [open, (open = rolls.map(({ key }) => key))];
    if (!list || !before || before.join() === now.join()) return;
    const opened = rolls.filter(({ real }) => real).findIndex(({ key }) => !before.includes(key));
    const field = list.querySelectorAll<HTMLElement>('[data-dice]')[Math.max(0, opened)];
    if (field) field.focus();
    else focusQuestion(list);
  });

  function copy(text: string): void {
    void copyText(text);
    // The answers will be typed next.
    if (list) focusQuestion(list);
  }

  function change({ key }: OpenRoll, changes: Change[]): Promise<unknown> {
    return campaign.give({ type: 'ChangeRoll', key, changes });
  }
</script>

{#if inHand}
  <QuestionCard
    draft={entries}
    title={mixed ? 'A round of checks' : inHand.check.title}
    moment={viewsOf(journeyState.journey).momentOf?.(journeyState)}
    rule={inHand.check.rule}
    section={inHand.check.section}
    {form}
    onanswer={send}
  >
    <ul class="plain" bind:this={list}>
      {#each rolls as roll (roll.key)}
        <li class={{ tight }} onfocusin={() => (focused = roll.key)}>
          <RollRow
            {roll}
            name={nameOf(roll)}
            showCheck={mixed}
            {tight}
            {reading}
            bind:entry={
              () => entries[roll.key] ?? { text: '', naturalOne: false },
              (entry) => (entries[roll.key] = entry)
            }
            onchange={() => (changing = roll)}
            onchanges={(changes) => form.run(() => change(roll, changes))}
          />
        </li>
      {/each}
    </ul>
    {#if onPhones.length > 0}
      <small class="muted" role="status">
        Waiting for {listed([...new Set(onPhones.map(nameOf))])} to roll by phone. You can roll for them.
      </small>
    {/if}
    {#if anyReal}
      <div class="row">
        <Segmented
          label="What you type"
          hideLabel
          small
          options={[
            { value: 'faces', label: 'Faces' },
            { value: 'total', label: 'Totals' },
          ]}
          bind:value={reading}
        />
        <small class="muted">
          {reading === 'faces'
            ? 'As the dice fell. For a total, type =17.'
            : 'With every bonus added.'}
        </small>
      </div>
    {/if}
    {#if !tight}<OddsTable roll={inHand} />{/if}
    {#if rolls.length === 1}<p class="muted">
        <small>
          {inHand.check.rule}
          {#if inHand.dc}DC {inHand.dc.value}: {inHand.dc.source}.{/if}
        </small>
      </p>{/if}
    {#snippet buttons()}
      {#if anyReal}
        <Button class="push" small icon={Dices} onclick={appRollsAll}>Let the app roll</Button>
      {/if}
      {#if call}
        <Button
          class={anyReal ? undefined : 'push'}
          small
          variant="quiet"
          icon={MessageSquare}
          label="Copy the open rolls as a message"
          onclick={() => copy(call)}
        />
      {/if}
    {/snippet}
  </QuestionCard>
{/if}
{#if changing}
  {const roll = $derived(changing)}
  <ChangeDialog
    {roll}
    title="Change the roll: {nameOf(roll)}"
    onadd={(added) => change(roll, [...roll.changes, added])}
    onclose={() => (changing = undefined)}
  />
{/if}

<style>
  li {
    padding-block: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .tight {
    padding-block: 1px;
  }
</style>
