<!--
  @component Options for a field that keeps the focus. The field points at `{id}-{active}` with
  `aria-activedescendant`, and hands its keys to `steer`.
-->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    label: string;
    options: readonly T[];
    active: number;
    onpick: (option: T) => void;
    children: Snippet<[T]>;
  }

  let { id, label, options, active = $bindable(), onpick, children }: Props = $props();

  export function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const option = options[active];
    if (event.isComposing || event.ctrlKey || event.metaKey || option === undefined) return;
    if (step) active = (active + step + options.length) % options.length;
    else if (event.key === 'Enter') onpick(option);
    else return;
    event.preventDefault();
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<ul {id} class="plain" role="listbox" aria-label={label}>
  {#each options as option, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events -->
    <li
      id="{id}-{index}"
      role="option"
      aria-selected={index === active}
      onmousedown={(event) => event.preventDefault()}
      onmousemove={() => (active = index)}
      onclick={() => onpick(option)}
    >
      {@render children(option)}
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-inline-start: 3px solid transparent;
    cursor: pointer;
  }

  [aria-selected='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
