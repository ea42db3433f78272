<script lang="ts">
  import { usesFortitude } from '../../../../src/campaign/queries/in-use';
  import { fortitudeOf } from '../../../../src/engine/state/rulebooks';
  import { settingsOf, type State } from '../../../../src/engine/state/state';
  import { members } from '../../../../src/model/party/character';
  import { exhaustionEffects } from '../../../../src/model/party/exhaustion';
  import { Why } from '../../../ui';
  import HouseRoles from './HouseRoles.svelte';
  import Member from './Member.svelte';
  import Stocks from './Stocks.svelte';

  interface Props {
    state: State;
    roleOf?: (id: string) => string | undefined;
  }

  let { state, roleOf }: Props = $props();

  const party = $derived(members(state.party));
  const { edition } = $derived(settingsOf(state));
  const fortitude = $derived(usesFortitude(state));
</script>

<section aria-label="The party">
  <header>
    <h2 class="eyebrow">The party</h2>
    <Why topic="How the party is faring">
      The six marks are levels of exhaustion, and the sixth is death.
      {#each [1, 2, 3, 4, 5] as level (level)}<br /><b>{level}:</b>
        {exhaustionEffects(level, edition)
          .filter((effect) => !exhaustionEffects(level - 1, edition).includes(effect))
          .join(', ')}{/each}
      <br />HP is hit points and HD is Hit Dice.
      {#if fortitude}
        The Fortitude DC is what that character’s next Fortitude save must meet: each pass raises
        it, and a long rest takes {fortitudeOf(state).fall} off.
      {/if}
    </Why>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list is scrolled from the keyboard) -->
  <ul class="plain" tabindex="0" aria-label="Characters">
    {#each party as character (character.id)}
      <Member
        {character}
        {edition}
        {fortitude}
        role={roleOf?.(character.id)}
        tight={party.length > 6}
      />
    {/each}
  </ul>
  <HouseRoles now={state} />
  <Stocks {state} />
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

  header {
    display: flex;
    align-items: center;
    height: 1.0625rem;
  }
</style>
