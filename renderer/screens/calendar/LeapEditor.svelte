<script lang="ts">
  import type { Leap } from '../../../src/model/calendar/leap';
  import { fieldRefusal, NumberField, Select } from '../../ui';
  import AddButton from './AddButton.svelte';
  import RemoveButton from './RemoveButton.svelte';

  interface Props {
    leap: Leap;
    month: string;
    path: string;
    onremove: () => void;
  }

  let { leap = $bindable(), month, path, onremove }: Props = $props();

  const SKIPS = [
    { value: false, label: 'every' },
    { value: true, label: 'but not every' },
  ];

  const refusal = fieldRefusal(() => `${path}.steps`);
  // The first step that fits decides, but people say the exceptions last.
  const steps = $derived([...leap.steps.entries()].reverse());

  function addStep(): void {
    const [last] = leap.steps;
    leap.steps.unshift({ every: 100, from: last?.from ?? 0, skip: !last?.skip });
  }
</script>

<div class="leap stack" role="group" aria-label="Leap rule of {month}">
  <div class="row">
    Leap days:
    <NumberField hideLabel label="Leap days" name="{path}.days" size={2} bind:value={leap.days} />
    <span class="push"><RemoveButton what="the leap rule of {month}" {onremove} /></span>
  </div>
  <ol class="plain stack">
    {#each steps as [index, step] (step)}
      <li class="row">
        <Select hideLabel label="Leap or skip" options={SKIPS} bind:value={step.skip} />
        <NumberField
          hideLabel
          label="Years between"
          name="{path}.steps.{index}.every"
          size={3}
          bind:value={step.every}
        />
        years from
        <NumberField
          hideLabel
          label="From year"
          name="{path}.steps.{index}.from"
          size={3}
          bind:value={step.from}
        />
        {#if steps.length > 1}<RemoveButton
            what="every {step.every} years"
            onremove={() => leap.steps.splice(index, 1)}
          />{/if}
      </li>
    {/each}
  </ol>
  <AddButton what="an exception" onadd={addStep} />
  {#if refusal()}<p class="refusal" role="alert">{refusal()}</p>{/if}
</div>

<style>
  .leap {
    --gap: var(--space-1);
    margin: var(--space-1) 0 var(--space-2) var(--space-3);
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--line);
    font-size: var(--text-sm);
  }

  ol {
    --gap: var(--space-1);
  }
</style>
