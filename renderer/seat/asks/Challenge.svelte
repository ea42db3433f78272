<script lang="ts">
  import { untrack } from 'svelte';
  import { SEAT_LIMITS } from '../../../src/model/seats/bounds';
  import type { OwnRoll } from '../../../src/projections/seats/own';
  import Checkbox from '../../ui/forms/Checkbox.svelte';
  import FormDialog from '../../ui/forms/FormDialog.svelte';
  import NumberField from '../../ui/forms/NumberField.svelte';
  import TextField from '../../ui/forms/TextField.svelte';
  import { propose } from '../link/seat.svelte';
  import { keptText } from '../link/typed.svelte';
  import { facesIn } from './faces';

  let { roll, onclose }: { roll: OwnRoll; onclose: () => void } = $props();

  const why = keptText(`challenge/${untrack(() => roll.seen?.key ?? roll.title)}`);
  const wish = $state({ advantage: false, bonus: undefined as number | undefined, faces: '' });

  async function send(): Promise<void> {
    const [{ advantage, bonus }, faces] = [wish, facesIn(wish.faces)];
    await propose({ kind: 'challenge', ask: roll.ask, text: why.text, advantage, bonus, faces });
    why.text = '';
  }
</script>

<FormDialog
  draft={why}
  title="Challenge: {roll.title}"
  action="Send to the DM"
  onsubmit={send}
  {onclose}
>
  {#if roll.sides === 20}
    <Checkbox label="I had advantage" bind:checked={wish.advantage} />
    <NumberField label="A bonus that was left out" bind:value={wish.bonus} />
  {/if}
  <TextField label="What the dice really showed" inputmode="decimal" bind:value={wish.faces} />
  <TextField
    label="Why"
    rows={2}
    bind:value={() => why.text, (text) => (why.text = text.slice(0, SEAT_LIMITS.lineLength))}
  />
</FormDialog>
