<!-- @component Stays open, so that a party is typed name after name. -->
<script lang="ts">
  import { currentCampaign } from '../../campaign/current.svelte';
  import { announce, Button, Card, Form, keepDraft } from '../../ui';
  import { add, blankDraft, type SheetDraft } from './sheet-draft';
  import SheetFields from './SheetFields.svelte';

  let { onadding, onclose }: { onadding: () => void; onclose?: () => void } = $props();

  const campaign = currentCampaign();
  let last = $state.raw<SheetDraft>();
  const draft = keepDraft('new-character', () => blankDraft(last));
  let added = $state(0);

  async function submit(): Promise<void> {
    const typed = $state.snapshot(draft);
    onadding();
    await campaign.act((action) => add(action, typed));
    announce(`${typed.name} has joined the party.`);
    last = typed;
    added++;
  }

  function focusName(form: HTMLElement): void {
    // The screen takes the focus as it opens, so this waits its turn.
    queueMicrotask(() => form.querySelector('input')?.focus());
  }
</script>

<Card title="Add a character">
  {#key added}
    <Form {draft} onsubmit={submit} {@attach focusName}>
      <SheetFields {draft} />
      <div class="row">
        <Button type="submit" variant="primary">Add to the party</Button>
        {#if onclose}<Button variant="quiet" onclick={onclose}>Done</Button>{/if}
        <small class="muted push">Only the name is needed.</small>
      </div>
    </Form>
  {/key}
</Card>
