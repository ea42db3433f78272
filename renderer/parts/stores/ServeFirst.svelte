<!-- @component Who is served first, in the order ticked, when there is too little to go round. -->
<script lang="ts">
  import { listedNames } from '../../../src/base/phrases';
  import type { Party } from '../../../src/model/party/character';
  import { Checkbox } from '../../ui';

  interface Props {
    summary: string;
    /** In party order. */
    waiting: Party;
    /** In the order that the rules will serve them. */
    served: Party;
    first?: string[];
  }

  let { summary, waiting, served, first = $bindable() }: Props = $props();

  function tick(id: string, ticked?: boolean): void {
    const others = first?.filter((each) => each !== id) ?? [];
    first = ticked ? [...others, id] : others;
  }
</script>

<details>
  <summary><small>{summary}</small></summary>
  <div class="row">
    {#each waiting as { id, name } (id)}
      <Checkbox
        label={name}
        bind:checked={() => first?.includes(id) ?? false, (ticked) => tick(id, ticked)}
      />
    {/each}
  </div>
  <small class="muted">Served in this order: {listedNames(served)}.</small>
</details>
