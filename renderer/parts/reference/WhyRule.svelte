<!-- @component A rule in brief, and a link to its section. That opens over the screen, so that nothing typed is lost. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Section } from '../../../src/model/rulebook/sections';
  import { Why } from '../../ui';
  import { hrefToRule } from './rule-address';

  interface Props {
    topic: string;
    section: Section;
    children: Snippet;
  }

  let { topic, section, children }: Props = $props();

  let reading = $state(false);

  function read(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    // That gives the focus back to the question mark, where the dialog will leave it too.
    event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
    reading = true;
  }
</script>

<Why {topic}>
  {@render children()}
  <a href={hrefToRule(section)} aria-haspopup="dialog" onclick={read}>Read the whole rule</a>
</Why>
{#if reading}
  {#await import('./RuleDialog.svelte') then { default: RuleDialog }}
    <RuleDialog {section} onclose={() => (reading = false)} />
  {/await}
{/if}

<style>
  a {
    display: block;
    width: fit-content;
    margin-top: var(--space-2);
  }
</style>
