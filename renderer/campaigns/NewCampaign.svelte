<script lang="ts">
  import { firstRecords, type LogRecord } from '../../src/log/records';
  import { campaignName } from '../../src/log/names';
  import { FormDialog, TextField } from '../ui';
  import { desk } from './desk.svelte';

  interface Props {
    onbegin: (records: readonly LogRecord[]) => Promise<void>;
    onclose: () => void;
  }

  let { onbegin, onclose }: Props = $props();
  let name = $state('');

  async function begin(): Promise<void> {
    const identity = { id: crypto.randomUUID(), seed: crypto.randomUUID(), at: Date.now() };
    await onbegin(firstRecords({ ...identity, name: campaignName(name, desk.covers) }));
  }
</script>

<FormDialog title="New campaign" action="Begin" onsubmit={begin} {onclose}>
  <TextField label="Name" name="name" bind:value={name} />
</FormDialog>
