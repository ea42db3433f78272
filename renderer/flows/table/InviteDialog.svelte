<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { onMount } from 'svelte';
  import { refuse } from '../../../src/base/refusal';
  import {
    askFirst,
    Button,
    copyText,
    Dialog,
    Form,
    formState,
    keepDraft,
    Notice,
    TextField,
  } from '../../ui';
  import QrCode from './QrCode.svelte';
  import SeatLine from './SeatLine.svelte';
  import { changeTable, table } from './table.svelte';

  const id = $props.id();
  const acting = formState();
  const { status } = $derived(table);
  const draft = keepDraft('table-address', () => ({ address: table.status?.given ?? '' }));

  function onclose(): void {
    table.inviting = false;
  }

  function giveAddress(): Promise<void> {
    return changeTable('address', draft.address).catch(({ message }: Error) =>
      refuse(message, 'address'),
    );
  }

  async function close(): Promise<void> {
    const text = 'Every seat ends, and this link stops working. The players will need a new one.';
    if (status?.seats.length) await askFirst([{ text, goAhead: 'End every seat' }]);
    await changeTable('close');
    onclose();
  }

  onMount(() => void acting.run(() => changeTable('open')));
</script>

<Dialog title="Invite the players" size="medium" {onclose}>
  {#if acting.message}<Notice tone="bad">{acting.message}</Notice>{/if}
  {#if status}
    <div class="invitation">
      <QrCode text={status.link} />
      <div class="stack">
        <p>
          The table is open. Players on your Wi-Fi scan the code and pick a character, and you let
          them in.
        </p>
        <code data-link>{status.link}</code>
        <div class="row">
          <Button small icon={Copy} onclick={() => copyText(status.link)}>Copy the link</Button>
          <Button
            small
            variant="quiet"
            title="The old link stops working. Seats stay."
            onclick={() => acting.run(() => changeTable('renew'))}
          >
            Make a new link
          </Button>
        </div>
        {#if status.local}
          <Notice tone="warn">
            This address works only on this computer. Join a network, or give another below.
          </Notice>
        {:else if status.link.startsWith('http:')}
          <small class="muted">The link is not encrypted, so use a network that you trust.</small>
        {/if}
      </div>
    </div>
    <section class="stack" aria-labelledby="{id}-seats" aria-live="polite">
      <h3 id="{id}-seats" class="eyebrow">Seats</h3>
      {#each status.seats as seat (seat.id)}<SeatLine {seat} />{:else}
        <p class="muted">Nobody has asked for one yet.</p>
      {/each}
    </section>
    <Form {draft} onsubmit={giveAddress}>
      <TextField
        label="Address to show"
        name="address"
        hint="For a tunnel, a VPN or another of this computer’s addresses. Empty for the usual one."
        list="{id}-addresses"
        placeholder={status.addresses[0]}
        bind:value={draft.address}
      />
      <datalist id="{id}-addresses">
        {#each status.addresses as value, index (index)}<option {value}></option>{/each}
      </datalist>
      <div class="row">
        <Button type="submit">Use this address</Button>
        <Button class="push" variant="danger" onclick={() => acting.run(close)}>
          Close the table
        </Button>
      </div>
    </Form>
  {/if}
</Dialog>

<style>
  .invitation {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
  }

  code {
    overflow-wrap: anywhere;
    user-select: all;
  }

  section {
    --gap: var(--space-1);
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
  }

  @media (width < 36rem) {
    .invitation {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
