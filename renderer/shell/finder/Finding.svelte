<!-- @component The finder's key, and the dialog of whatever it runs. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { shortcut } from '../../navigation/shortcuts.svelte';
  import type { Tool } from '../../parts/rule-views/tool';
  import Finder from './Finder.svelte';
  import { finder } from './open.svelte';

  let opened = $state.raw<Tool>();

  async function run(tool: Tool): Promise<void> {
    finder.open = false;
    // The focus goes back first, so that the command starts from where the DM was.
    await tick();
    if (tool.dialog) opened = tool;
    else tool.run?.();
  }

  shortcut({
    keys: ['Mod+k'],
    does: 'Find anything',
    anywhere: true,
    run: () => (finder.open = true),
  });
</script>

{#if finder.open}<Finder onrun={run} onclose={() => (finder.open = false)} />{/if}
{#if opened?.dialog}<opened.dialog onclose={() => (opened = undefined)} />{/if}
