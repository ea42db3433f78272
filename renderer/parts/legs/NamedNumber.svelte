<!-- @component A number that is picked by its name, or typed when no name fits. -->
<script lang="ts">
  import { NumberField, Select } from '../../ui';

  interface Props {
    label: string;
    name: string;
    named: readonly { value: number; label: string; example: string }[];
    /** What the number is called: "DC". */
    number: string;
    value: number | undefined;
  }

  let { label, name, named, number, value = $bindable() }: Props = $props();

  // Typing 15 passes through 1 and 15, and the field must not vanish on either.
  let typing = $state(false);
  const picked = $derived(typing ? undefined : named.find((each) => each.value === value));

  function pick(chosen: number | null): void {
    typing = chosen === null;
    value = chosen ?? value;
  }
</script>

<div class="named">
  <Select
    {label}
    hideLabel
    title={picked?.example}
    options={[
      ...named.map((each) => ({
        value: each.value,
        label: each === picked ? each.label : `${each.label}: ${each.example}`,
      })),
      { value: null, label: picked ? `other: type any ${number}` : number },
    ]}
    bind:value={() => picked?.value ?? null, pick}
  />
  {#if !picked}
    <NumberField
      label="{label} {number}"
      hideLabel
      {name}
      onfocusin={() => (typing = true)}
      bind:value
    />
  {/if}
</div>
