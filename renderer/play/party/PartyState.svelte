<script lang="ts">
  import { settingsOf, type State } from '../../../src/campaign/state';
  import Member from './Member.svelte';
  import Rations from './Rations.svelte';

  interface Props {
    state: State;
    /** The days that the journey has still to run. */
    daysAhead?: number;
    roleOf?: (id: string) => string | undefined;
  }

  let { state, daysAhead, roleOf }: Props = $props();

  const members = $derived(state.party.filter(({ presence }) => presence !== 'left'));
  const { edition } = $derived(settingsOf(state));
</script>

<section aria-label="The party">
  <h2 class="eyebrow">The party</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list is scrolled from the keyboard) -->
  <ul class={['plain', { crowded: members.length > 6 }]} tabindex="0" aria-label="Characters">
    {#each members as character (character.id)}
      <Member {character} {edition} role={roleOf?.(character.id)} />
    {/each}
  </ul>
  <Rations {state} {daysAhead} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  ul {
    position: relative;
    overflow-y: auto;
  }

  .crowded {
    --member-padding: 0.125rem;
  }
</style>
