<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import type { Entry } from '../../../../src/campaign/entry';
  import { namesOf, type Naming } from '../../../../src/campaign/words/entry-words';
  import { rollTitle } from '../../../../src/campaign/words/roll-words';
  import type { Roll } from '../../../../src/model/dice/roll';
  import { shortcut } from '../../../navigation/shortcuts.svelte';
  import RollResult from '../../../parts/roll/RollResult.svelte';
  import { Button } from '../../../ui';
  import type { History } from '../model/history.svelte';
  import RollFacts from './RollFacts.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    history: History;
    entry: Entry;
    roll: Roll;
    naming: Naming;
    onpick: (entry: number | undefined) => void;
    /** Left out for a roll on another branch. */
    oncontest?: () => void;
  }

  let { history, entry, roll, naming, onpick, oncontest }: Props = $props();

  shortcut({ keys: ['c'], does: 'Contest the picked roll', run: () => oncontest?.() });
</script>

<div class="row">
  <h2><bdi>{roll.who ? namesOf(naming)(roll.who) : 'The DM'}</bdi>: {rollTitle(roll)}</h2>
  {#if oncontest}
    <Button variant="primary" icon={Gavel} aria-keyshortcuts="c" onclick={oncontest}>
      Contest
    </Button>
  {/if}
</div>
<RollResult {roll} />
<RollFacts {roll} at={entry.at} byPhone={'by' in entry.command} />
<Versions {history} key={roll.key} shown={entry.n} {onpick} />

<style>
  h2 {
    flex: 1;
    font-size: var(--text-lg);
  }
</style>
