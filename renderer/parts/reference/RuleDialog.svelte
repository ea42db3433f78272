<script lang="ts">
  import type { Section } from '../../../src/model/rulebook/sections';
  import { Dialog } from '../../ui';
  import InForce from './InForce.svelte';
  import { hrefToRule } from './rule-address';
  import { REFERENCE } from './reference';
  import RuleText from './RuleText.svelte';

  let { section, onclose }: { section: Section; onclose: () => void } = $props();

  let shown = $derived(REFERENCE.find(({ id }) => id === section));

  /** Follows a cross-reference here, since leaving the screen would lose a half-made answer. */
  function follow(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    const next = REFERENCE.find(({ id }) => hrefToRule(id) === href);
    if (!next) return;
    event.preventDefault();
    shown = next;
    event.currentTarget.focus();
  }
</script>

{#if shown}
  <Dialog title={shown.title} size="medium" {onclose}>
    <InForce section={shown.id} />
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the clicks are its links') -->
    <section tabindex="-1" onclick={follow}><RuleText blocks={shown.blocks} /></section>
    <p><a href={hrefToRule(shown.id)}>Find this on the Rules screen</a></p>
  </Dialog>
{/if}
