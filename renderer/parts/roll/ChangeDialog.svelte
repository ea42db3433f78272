<!-- @component Adds one named change to a roll that has not yet been made. -->
<script lang="ts">
  import { ASKED_SKILLS } from '../../../src/campaign/registry';
  import type { Change } from '../../../src/model/dice/change';
  import { outcomeName, OUTCOMES } from '../../../src/model/dice/outcome';
  import type { OpenRoll } from '../../../src/model/dice/roll';
  import { SKILLS } from '../../../src/model/party/sheet';
  import {
    Checkbox,
    FormDialog,
    keepDraft,
    NumberField,
    Segmented,
    Select,
    TextField,
  } from '../../ui';
  import { changeFrom, KINDS, type ChangeDraft } from './change-draft';

  interface Props {
    roll: OpenRoll;
    title: string;
    onadd: (change: Change) => unknown;
    onclose: () => void;
  }

  let { roll, title, onadd, onclose }: Props = $props();

  const USUAL_NAMES: Partial<Record<ChangeDraft['kind'], string>> = { foretold: 'Portent' };
  const kinds = $derived(
    (Object.keys(KINDS) as ChangeDraft['kind'][]).filter(
      (kind) => kind === 'hidden' || (roll.dc && (kind !== 'skill' || roll.skill)),
    ),
  );
  const draft = keepDraft(
    'change-roll',
    (): ChangeDraft => ({
      kind: kinds[0] ?? 'hidden',
      name: '',
      sides: 4,
      subtract: false,
      skill: roll.skills.find((skill) => skill !== roll.skill) ?? 'survival',
      outcome: 'passed',
    }),
    { about: () => roll.key, fits: ({ kind }) => kinds.includes(kind) },
  );

  const usualName = $derived.by(() => {
    if (draft.kind !== 'die') return USUAL_NAMES[draft.kind] ?? '';
    if (draft.subtract) return 'Bane';
    return draft.sides === 4 ? 'Guidance' : 'Bardic Inspiration';
  });
</script>

<FormDialog
  {draft}
  {title}
  action="Add to the roll"
  onsubmit={() => onadd(changeFrom({ ...draft, name: draft.name.trim() || usualName }))}
  {onclose}
>
  <Select
    label="Change"
    options={kinds.map((value) => ({ value, label: KINDS[value] }))}
    bind:value={draft.kind}
  />
  {#if draft.kind === 'die'}
    <Segmented
      label="Die"
      options={[4, 6, 8, 10, 12].map((value) => ({ value, label: `d${value}` }))}
      bind:value={draft.sides}
    />
    <NumberField
      label="Face"
      name="face"
      hint="Leave it empty and the app rolls."
      bind:value={draft.number}
    />
    <Checkbox label="Take it off the roll" bind:checked={draft.subtract} />
  {:else if draft.kind === 'bonus'}
    <NumberField label="Amount" name="amount" placeholder="+2" bind:value={draft.number} />
  {:else if draft.kind === 'foretold'}
    <NumberField label="Face" name="face" bind:value={draft.number} />
  {:else if draft.kind === 'dc'}
    <NumberField label="DC" name="dc" bind:value={draft.number} />
  {:else if draft.kind === 'skill'}
    <Select
      label="Skill"
      options={[...new Set([...ASKED_SKILLS, ...roll.skills])].map((value) => ({
        value,
        label: SKILLS[value].name,
      }))}
      bind:value={draft.skill}
    />
  {:else if draft.kind === 'outcome'}
    <Select
      label="Outcome"
      name="outcome"
      hint={roll.check.outcomes[draft.outcome]}
      options={OUTCOMES.filter((value) => roll.check.outcomes[value]).map((value) => ({
        value,
        label: outcomeName(roll.check, value),
      }))}
      bind:value={draft.outcome}
    />
  {/if}
  {#if draft.kind === 'dc' || draft.kind === 'outcome'}
    <TextField label="Reason (optional)" name="reason" bind:value={draft.name} />
  {:else if draft.kind !== 'skill' && draft.kind !== 'hidden'}
    <TextField label="From what" name="name" placeholder={usualName} bind:value={draft.name} />
  {/if}
</FormDialog>
