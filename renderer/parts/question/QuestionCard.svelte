<!-- @component The frame of the one open question. Its buttons never move, so a hand can rest on them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Section } from '../../../src/model/rulebook/sections';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import { Button, focusQuestion, Form, formState, wasClicked, type FormState } from '../../ui';
  import WhyRule from '../reference/WhyRule.svelte';

  interface Props {
    title: string;
    /** Where in the day it comes. */
    moment?: string;
    /** The rule behind the question, in a few sentences. */
    rule: string;
    section: Section;
    /** `onward` is false when the DM asks for this step only. */
    onanswer: (onward: boolean) => unknown;
    /** In place of “Play on” and “One step”, for a question that leads straight to another. */
    action?: string;
    draft: object | null;
    form?: FormState;
    /** More buttons, after the usual two. */
    buttons?: Snippet;
    children: Snippet;
  }

  let {
    title,
    moment,
    rule,
    section,
    onanswer,
    action,
    draft,
    form = formState(),
    buttons,
    children,
  }: Props = $props();

  const id = $props.id();
  let body = $state<HTMLElement>();

  function press(button: 'on' | 'step'): void {
    document.getElementById(`${id}-${button}`)?.click();
  }

  shortcut({ keys: ['Enter'], does: 'Play on until you are needed', run: () => press('on') });
  shortcut({ keys: ['s'], does: 'Play one step only', run: () => press('step') });

  function takeFocus(card: HTMLElement): void {
    const held = document.activeElement;
    if (held?.matches('body, main') || wasClicked(held)) focusQuestion(card);
  }

  /** The focus starts on "Play on", below the fields. The first Tab goes to the top of them. */
  let visited = false;
  function tabToFields(event: KeyboardEvent): void {
    if (event.key !== 'Tab' || event.shiftKey || visited) return;
    const first = body?.querySelector<HTMLElement>(
      ':is(input:not([type="radio"]), :checked, select, textarea, button, a):not(:disabled, option)',
    );
    if (!first) return;
    event.preventDefault();
    first.focus();
  }

  /** A button that has done its work would otherwise take the next Enter, and swallow the dice. */
  function takeFocusBack(): void {
    const held = document.activeElement;
    if (
      held &&
      wasClicked(held) &&
      !held.matches('[popovertarget], [aria-expanded], [type="submit"]')
    )
      focusQuestion(held, { preventScroll: true });
  }
</script>

<svelte:window onclick={takeFocusBack} />

<section aria-labelledby={id} data-question {@attach takeFocus}>
  <header>
    <h2 {id}>{title}</h2>
    <WhyRule topic={title} {section}>{rule}</WhyRule>
    {#if moment}<p class="eyebrow push">{moment}</p>{/if}
  </header>
  <Form {form} {draft} onsubmit={({ submitter }) => onanswer(submitter?.id !== `${id}-step`)}>
    <div class="body stack" bind:this={body} onfocusin={() => (visited = true)}>
      {@render children()}
    </div>
    <div class="buttons row">
      <Button
        id="{id}-on"
        type="submit"
        variant="primary"
        aria-describedby={id}
        data-play-on
        onkeydown={tabToFields}
      >
        {action ?? 'Play on'} <kbd aria-hidden="true">Enter</kbd>
      </Button>
      {#if !action}
        <Button
          id="{id}-step"
          type="submit"
          variant="quiet"
          title="Stop at the next roll, so that you can change it first (S)"
        >
          One step
        </Button>
      {/if}
      {@render buttons?.()}
    </div>
  </Form>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-top: 3px solid var(--accent);
    border-radius: var(--radius) var(--radius) var(--radius-lg) var(--radius-lg);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
  }

  section > :global(form) {
    --gap: var(--space-2);
  }

  .body {
    position: relative;
    flex: 1;
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
  }

  /* Last on screen, so that a refusal appears above the buttons and does not shift them. */
  .buttons {
    order: 1;
  }

  .buttons > :global(.primary) {
    min-height: 2.5rem;
    gap: var(--space-3);
    font-size: var(--text-lg);
  }
</style>
