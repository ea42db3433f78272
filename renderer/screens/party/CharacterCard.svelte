<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { capitalised } from '../../../src/base/phrases';
  import { skillsInUse, usesFortitude } from '../../../src/campaign/queries/in-use';
  import type { CommandInput } from '../../../src/campaign/vocabulary';
  import { settingsOf } from '../../../src/engine/state/state';
  import type { Character } from '../../../src/model/party/character';
  import { exhaustionEffects, hpMaximum } from '../../../src/model/party/exhaustion';
  import { currentCampaign } from '../../campaign/current.svelte';
  import Pips from '../../parts/symbols/Pips.svelte';
  import { Button, formState, Notice, Select } from '../../ui';
  import Bonuses from './Bonuses.svelte';
  import EditCharacter from './EditCharacter.svelte';
  import CardTraits from './traits/CardTraits.svelte';
  import TraitsDialog from './traits/TraitsDialog.svelte';

  /** `before` and `after` are the neighbours with whom this character can change places. */
  let { who, before, after }: { who: Character; before?: Character; after?: Character } = $props();

  const campaign = currentCampaign();
  const form = formState();
  const id = $props.id();
  let editing = $state(false);
  let editingTraits = $state(false);
  /** What the menu shows, which is put back if the choice does not go through. */
  let presence = $derived(who.presence);

  const { edition } = $derived(settingsOf(campaign.state));
  const effects = $derived(exhaustionEffects(who.exhaustion, edition).join(', '));

  async function give(command: CommandInput): Promise<void> {
    const pressed = document.activeElement;
    await form.run(() => campaign.give(command));
    // A card that moves is taken out of the page and put back, which drops the focus.
    if (pressed instanceof HTMLElement && document.activeElement === document.body) pressed.focus();
  }

  async function setPresence(chosen: Character['presence']): Promise<void> {
    presence = chosen;
    await give({ type: 'SetPresence', who: who.id, presence });
    presence = who.presence;
  }

  function swapWith(other?: Character): void {
    if (!other) return;
    const swapped = { [who.id]: other.id, [other.id]: who.id };
    const order = campaign.state.party.map((each) => swapped[each.id] ?? each.id);
    void give({ type: 'OrderParty', order });
  }
</script>

<article class={['stack', { away: who.dead || who.presence !== 'present' }]} aria-labelledby={id}>
  <header class="row">
    <h2 {id} dir="auto">{who.name}</h2>
    <span class="muted">Level {who.level}</span>
    {#if who.dead}<span class="tag" data-tone="bad">Dead</span>{/if}
    {#if who.hireling}<span class="tag">Hireling{who.wage ? `, ${who.wage} a day` : ''}</span>{/if}
    {#if who.dice === 'real'}<span class="tag" data-tone="info">Real dice</span>{/if}
    <Button
      small
      variant="quiet"
      class="push"
      icon={Sparkles}
      aria-describedby={id}
      onclick={() => (editingTraits = true)}
    >
      Traits
    </Button>
  </header>
  <dl class="row">
    <div>
      <dt class="eyebrow">Hit points</dt>
      <dd>{who.hp} of {hpMaximum(who, edition)}</dd>
    </div>
    <div>
      <dt class="eyebrow">Hit Dice</dt>
      <dd>{who.hitDice} of {who.level}, d{who.hitDie}</dd>
    </div>
    {#if usesFortitude(campaign.state)}
      <div>
        <dt class="eyebrow">Fortitude</dt>
        <dd>DC {who.fortitudeDc}</dd>
      </div>
    {/if}
    <div>
      <dt class="eyebrow">Exhaustion</dt>
      <dd><Pips level={who.exhaustion} /></dd>
    </div>
  </dl>
  {#if effects && !who.dead}<p class="effects">{capitalised(effects)}.</p>{/if}
  <Bonuses sheet={who} asked={skillsInUse(campaign.state)} />
  <CardTraits {who} />
  <footer class="row">
    <Button small icon={Pencil} aria-describedby={id} onclick={() => (editing = true)}>
      Edit or level up
    </Button>
    {#if who.dead}
      <Button
        small
        aria-describedby={id}
        onclick={() =>
          give({ type: 'Correct', why: 'ruling', party: [{ who: who.id, dead: false }] })}
      >
        Bring back to life
      </Button>
    {/if}
    <Select
      label="Where {who.name} is"
      hideLabel
      options={[
        { value: 'present', label: 'With the party' },
        { value: 'sitting-out', label: 'Sitting out' },
        { value: 'left', label: 'Has left' },
      ] as const}
      bind:value={() => presence, setPresence}
    />
    <span class="push">
      {#each [[before, ArrowUp, 'up'], [after, ArrowDown, 'down']] as const as [other, icon, way] (way)}
        <Button
          small
          repeats
          variant="quiet"
          {icon}
          label="Move {who.name} {way}"
          aria-disabled={!other}
          onclick={() => swapWith(other)}
        />
      {/each}
      <Button
        small
        variant="quiet"
        icon={Trash}
        label="Remove {who.name}"
        onclick={() => give({ type: 'RemoveCharacter', who: who.id })}
      />
    </span>
  </footer>
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
</article>
{#if editingTraits}<TraitsDialog {who} onclose={() => (editingTraits = false)} />{/if}
{#if editing}<EditCharacter {who} onclose={() => (editing = false)} />{/if}

<style>
  article {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  .away {
    border: 1px dashed var(--line-strong);
    background: none;
    box-shadow: none;
  }

  header {
    --gap: 0 var(--space-2);
    align-items: baseline;
  }

  dl {
    --gap: var(--space-1) var(--space-5);
    font-weight: 600;
  }

  .effects {
    color: var(--warn);
    font-size: var(--text-sm);
  }

  footer {
    margin-top: auto;
    font-size: var(--text-sm);
    --control: var(--control-sm);
  }

  footer :global(select) {
    padding-block: 0;
  }

  footer :global([aria-disabled='true']) {
    opacity: 0.35;
  }
</style>
