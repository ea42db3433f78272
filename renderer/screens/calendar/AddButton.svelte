<!-- @component Adds a row to the list before it, and moves the focus to the row's first field. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { Button } from '../../ui';

  let { what, onadd }: { what: string; onadd: () => void } = $props();

  let holder = $state<HTMLElement>();

  async function add(): Promise<void> {
    onadd();
    await tick();
    holder?.previousElementSibling?.lastElementChild
      ?.querySelector<HTMLElement>('input, select')
      ?.focus();
  }
</script>

<div bind:this={holder}><Button small icon={Plus} onclick={add}>Add {what}</Button></div>
