<script lang="ts">
  import { exploringNow } from '../../../src/engine/explore/moving';
  import { believedHex, isLost, trueHex } from '../../../src/model/hex/exploration';
  import { hexName, hexNumber, typedHex } from '../../../src/model/hex/hex';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { Checkbox, FormDialog, keepDraft, NumberField, TextField } from '../../ui';

  let { onclose }: { onclose: () => void } = $props();

  const campaign = currentCampaign();
  const now = $derived(exploringNow(campaign.state));
  const draft = keepDraft('move-party', () => ({
    hex: '',
    into: undefined as number | undefined,
    told: true,
  }));

  function move(): Promise<void> {
    const hex = draft.hex.trim() ? typedHex(draft.hex) : undefined;
    return campaign.give({ type: 'MoveParty', hex, into: draft.into, told: draft.told });
  }
</script>

<FormDialog {draft} title="Where the party is" action="Make it so" onsubmit={move} {onclose}>
  <p class="muted">
    It is in {hexName(trueHex(now))}{isLost(now)
      ? `, and takes that for ${hexName(believedHex(now))}`
      : ', and knows it'}.
  </p>
  <div class="columns">
    <TextField
      label="Move it to hex"
      name="hex"
      placeholder={hexNumber(trueHex(now))}
      bind:value={draft.hex}
    />
    <NumberField
      label="Miles toward the next"
      name="into"
      placeholder={draft.hex ? '0' : String(now.into)}
      bind:value={draft.into}
    />
  </div>
  <Checkbox
    label="Tell the party where it is"
    hint="The players’ map then shows the true trail."
    bind:checked={draft.told}
  />
</FormDialog>
