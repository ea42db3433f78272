<!-- @component The six headings of an exploration, each one click or one key. -->
<script lang="ts">
  import { capitalised } from '../../../src/base/phrases';
  import { exploringNow, headingOf } from '../../../src/engine/explore/moving';
  import { compassOf, HEADINGS, type Compass } from '../../../src/model/hex/hex';
  import { currentCampaign } from '../../campaign/current.svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { formState, toast } from '../../ui';

  /** As they lie on a number pad. */
  const KEYS: Record<Compass, string> = {
    ...{ 'north-west': '7', north: '8', 'north-east': '9', west: '4', east: '6' },
    ...{ 'south-west': '1', south: '2', 'south-east': '3' },
  };

  const campaign = currentCampaign();
  const turning = formState();
  const now = $derived(exploringNow(campaign.state));
  const held = $derived(headingOf(now.on, now));
  let rose = $state<HTMLElement>();

  const angleOf = (heading: number): number => (now.on.flat ? 30 : 0) - 60 * heading;
  const initials = (way: Compass): string => way.replace(/(\w)\w+-?/g, '$1').toUpperCase();

  async function turn(heading: number): Promise<void> {
    if (heading < 0 || (heading === held && !now.goal)) return;
    await turning.run(() => campaign.give({ type: 'SetCourse', heading }));
    if (turning.message) toast(turning.message);
  }

  shortcut({
    keys: ['7', '8', '9', '4', '6', '1', '2', '3'],
    does: 'Set the heading, as on a number pad',
  });

  /** Digits that are typed into a field are the field's. */
  function press({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const typing = (target as Element).closest(
      'input:not([type="radio"], [type="checkbox"]), textarea, select, [contenteditable]',
    );
    const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
    if (typing || ctrlKey || metaKey || altKey || modal !== (rose?.closest('dialog') ?? undefined))
      return;
    void turn(HEADINGS.findIndex((heading) => KEYS[compassOf(now.on, heading)] === key));
  }
</script>

<svelte:window onkeydown={press} />

<div class="rose" role="group" aria-label="Heading" bind:this={rose}>
  <svg viewBox="-20 -20 40 40" aria-hidden="true" style:rotate="{angleOf(held)}deg">
    <path class="tail" d="M0-5L-15 0L0 5z" />
    <path d="M0-5L18 0L0 5z" />
  </svg>
  {#each HEADINGS as heading (heading)}
    {const way = $derived(compassOf(now.on, heading))}
    <button
      type="button"
      style:--angle="{angleOf(heading)}deg"
      aria-label="{initials(way)}: {way}"
      aria-pressed={heading === held}
      title="{capitalised(way)} ({KEYS[way]})"
      onclick={() => turn(heading)}
    >
      {initials(way)}
    </button>
  {/each}
</div>

<style>
  .rose {
    display: grid;
    place-items: center;
    flex: none;
    width: 6.25rem;
    height: 6.25rem;
    background: radial-gradient(
      circle,
      transparent 2.05rem,
      var(--line) 2.08rem 2.13rem,
      transparent 2.16rem
    );

    > * {
      grid-area: 1 / 1;
    }
  }

  svg {
    width: 2.25rem;
    fill: var(--accent);

    .tail {
      fill: var(--line-strong);
    }
  }

  button {
    width: 1.875rem;
    height: 1.875rem;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--paper-raised);
    color: var(--ink);
    font-size: 0.7rem;
    font-weight: 650;
    cursor: pointer;
    translate: calc(2.1rem * cos(var(--angle))) calc(2.1rem * sin(var(--angle)));

    &:hover {
      border-color: var(--accent);
    }

    &[aria-pressed='true'] {
      border-color: var(--accent);
      background: var(--accent);
      color: var(--on-accent);
    }
  }
</style>
