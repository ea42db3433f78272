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
  import { caretIn, type Caret } from './caret';
  import { KINDS } from './kinds';
  import MarkdownField from './MarkdownField.svelte';

  interface Props extends FieldProps {
    value: string;
    /** With it, the field is the Markdown editor. Without, it is one line, and Enter submits. */
    rows?: number;
  }

  let { value = $bindable(), rows, ...field }: Props = $props();

  const id = $props.id();
  const campaign = currentCampaign();
  const making = formState();
  let caret = $state.raw<Caret>();
  let begun = $state.raw<Begun>();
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

  const box = $derived(caret?.box);
  const refusal = $derived(making.message ?? field.refusal);
  const aria = $derived({
    'aria-autocomplete': 'list' as const,
    'aria-controls': open ? id : undefined,
    'aria-activedescendant': open ? `${id}-${active}` : undefined,
  });

  function onmove(now?: Caret): void {
    const next = now && begunAt(now.text, now.at);
    if (next?.typed !== begun?.typed) active = 0;
    if (now && !next) dismissed = undefined;
    [begun, caret] = [next, now];
  }

  const look = ({ target }: Event): void => onmove(caretIn(target as HTMLInputElement));

  function pick({ name, kind, fresh }: Completion): void {
    if (!caret || !begun) return;
    caret.replace(begun.from, begun.to, `[[${name}]]`);
    if (fresh && kind !== 'character')
      void making.run(() => campaign.give({ type: 'AddPages', pages: [{ kind, name }] }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    const chosen = offered[active];
    if (key === 'Enter' && (ctrlKey || metaKey) && rows) {
      event.preventDefault();
      (event.target as HTMLElement).closest('form')?.requestSubmit();
    } else if (key === 'Escape' && open) {
      event.preventDefault();
      dismissed = begun?.from;
    } else if (key === 'Tab' && !event.shiftKey && chosen && !chosen.fresh) {
      event.preventDefault();
      pick(chosen);
    } else listbox?.steer(event);
  }
</script>

{#if rows}
  <MarkdownField {...field} {refusal} {rows} {aria} bind:value {onkeydown} {onmove} />
{:else}
  <TextField
    {...field}
    {...aria}
    {refusal}
    bind:value
    {onkeydown}
    oninput={look}
    onkeyup={look}
    onclick={look}
    onblur={() => onmove()}
  />
{/if}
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
