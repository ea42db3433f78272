<!-- @component Who holds a role of the DM's own. Whoever is ticked first rolls. -->
<script lang="ts">
  import { ableOf, adventurers, type Party } from '../../../src/model/party/character';
  import { Ticks } from '../../ui';
  import { groupText } from '../question/cast';

  let {
    party,
    label,
    value = $bindable([]),
  }: { party: Party; label: string; value?: string[] } = $props();

  const group = $derived(ableOf(party, value));

  function tick(ids: string[]): void {
    value = [...new Set([...value.filter((id) => ids.includes(id)), ...ids])];
  }
</script>

<div>
  <Ticks
    {label}
    name="held"
    options={adventurers(party).map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={() => value, tick}
  />
  {#if group.length !== 1}
    <small class="muted">
      {group.length > 0 ? `${groupText(group)}.` : 'With nobody in it, nothing happens.'}
    </small>
  {/if}
</div>
