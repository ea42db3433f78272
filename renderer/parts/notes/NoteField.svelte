<!--
  @component The one field for notes and the like, in which `@` or `[[` completes a name or makes a
  page. Fill it with `sourceText`, and give `newPages` before the command that stores it.
-->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    begunAt,
    completions,
    type Begun,
    type Completion,
  } from '../../../src/model/world/completion';
  import { currentCampaign, openedCampaign } from '../../campaign/current.svelte';
  import { formState, TextField } from '../../ui';
  import Listbox from '../../ui/elements/Listbox.svelte';
  import type { FieldProps } from '../../ui/forms/field';
  import { KINDS } from './kinds';

  interface Props extends FieldProps {
    value: string;
    /** Without it, the field is one line, and Enter submits. */
    rows?: number;
  }

  let { value = $bindable(), ...field }: Props = $props();

  const id = $props.id();
  const campaign = currentCampaign();
  const making = formState();
  let control = $state.raw<HTMLTextAreaElement>();
  let begun = $state.raw<Begun>();
  let box = $state.raw<DOMRect>();
  let dismissed = $state<number>();
  let active = $state(0);
  let listbox = $state<{ steer(event: KeyboardEvent): void }>();

  // A replay makes no pages.
  const offered = $derived(
    begun && begun.from !== dismissed
      ? completions(begun.typed, campaign.state).filter(
          ({ fresh }) => !fresh || campaign === openedCampaign(),
        )
      : [],
  );
  const open = $derived(offered.length > 0);

  function look({ target }: Event): void {
    control = target as HTMLTextAreaElement;
    const next = begunAt(control.value, control.selectionStart);
    if (next?.typed !== begun?.typed) active = 0;
    if (!next) dismissed = undefined;
    [begun, box] = [next, control.getBoundingClientRect()];
  }

  function pick({ name, kind, fresh }: Completion): void {
    if (!control || !begun) return;
    control.setSelectionRange(begun.from, begun.to);
    // The only way to write in a field that leaves its own undo working.
    document.execCommand('insertText', false, `[[${name}]]`);
    if (fresh && kind !== 'character')
      void making.run(() => campaign.give({ type: 'AddPages', pages: [{ kind, name }] }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const chosen = offered[active];
    if (key === 'Enter' && (ctrlKey || metaKey) && field.rows) {
      (event.target as HTMLTextAreaElement).form?.requestSubmit();
    } else if (key === 'Escape' && open) {
      event.preventDefault();
      dismissed = begun?.from;
    } else if (key === 'Tab' && !event.shiftKey && chosen && !chosen.fresh) {
      event.preventDefault();
      pick(chosen);
    } else listbox?.steer(event);
  }
</script>

<TextField
  {...field}
  refusal={making.message ?? field.refusal}
  bind:value
  aria-autocomplete="list"
  aria-controls={open ? id : undefined}
  aria-activedescendant={open ? `${id}-${active}` : undefined}
  {onkeydown}
  oninput={look}
  onkeyup={look}
  onclick={look}
  onblur={() => (begun = undefined)}
/>
{#if open && box}
  {const below = $derived(box.bottom < innerHeight - 260 || box.top < 260)}
  <div
    style:left="{box.left}px"
    style:top={below ? `${box.bottom + 2}px` : undefined}
    style:bottom={below ? undefined : `${innerHeight - box.top + 2}px`}
    style:width="min({box.width}px, 26rem)"
  >
    <Listbox bind:this={listbox} {id} label="Names" options={offered} bind:active onpick={pick}>
      {#snippet children({ name, kind, of, secret, fresh })}
        {const Icon = $derived(fresh ? Plus : KINDS[kind].icon)}
        <Icon size={15} aria-hidden="true" />
        <bdi class="truncate">{name}</bdi>
        <small class="muted push truncate">
          {#if fresh}New {kind}{:else if of}{secret ? 'Secretly' : 'That is,'}
            <bdi>{of}</bdi>{:else}{KINDS[kind].name}{/if}
        </small>
      {/snippet}
    </Listbox>
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    padding-block: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--paper-raised);
    box-shadow: var(--shadow-lifted);
  }
</style>
