<script lang="ts">
  import { tick } from 'svelte';
  import type { HTMLFormAttributes } from 'svelte/elements';
  import { submitDraft } from '../drafts/draft.svelte';
  import Notice from '../elements/Notice.svelte';
  import { formState, provideForm, type FormState } from './form.svelte';

  interface Props extends Omit<HTMLFormAttributes, 'onsubmit'> {
    /** May be async, and may throw a `Refusal`, which appears beside the field that it names. */
    onsubmit: (event: SubmitEvent) => unknown;
    /** From `keepDraft`, or null if there is nothing to type. */
    draft: object | null;
    form?: FormState;
  }

  let {
    onsubmit,
    draft,
    form = formState(),
    class: classes = 'stack',
    children,
    ...rest
  }: Props = $props();
  let element = $state<HTMLFormElement>();

  provideForm(() => form);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await form.run(() => submitDraft(draft, () => onsubmit(event)))) return;
    await tick();
    const refused = element?.querySelector<HTMLElement>('[aria-invalid="true"]');
    refused?.closest('details')?.setAttribute('open', '');
    if (refused) refused.focus();
    else element?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
  }

  function ignoreHeldEnter(event: KeyboardEvent): void {
    const typing = (event.target as HTMLElement).matches('textarea, [contenteditable]');
    if (event.key === 'Enter' && event.repeat && !typing) event.preventDefault();
  }
</script>

<form
  bind:this={element}
  class={classes}
  novalidate
  onsubmit={submit}
  onkeydowncapture={ignoreHeldEnter}
  {...rest}
>
  {@render children?.()}
  {#if form.message}<Notice tone="bad">{form.message}</Notice>{/if}
</form>
