<script lang="ts">
  import { messageOf } from '../../src/base/refusal';
  import type { ScreenName } from '../navigation/contents';
  import { Button, Notice, Page, toast } from '../ui';
  import { beginScreen, setDraftsAside } from '../ui/drafts/store';
  import { SCREENS } from './screens';

  let { name }: { name: ScreenName } = $props();

  beginScreen();

  function failed(error: unknown, reset: () => void): void {
    console.error(error);
    if (!setDraftsAside()) return;
    queueMicrotask(() => {
      reset();
      toast('What was typed here before could not be brought back.');
    });
  }
</script>

{#snippet fault(error: unknown)}
  <Page title="This screen could not be shown">
    <Notice tone="bad">{messageOf(error)}</Notice>
    <p>Everything that was logged is safe.</p>
    <div><Button variant="primary" onclick={() => location.reload()}>Reload</Button></div>
  </Page>
{/snippet}

<!-- It takes the focus, so that Tab goes on into the screen and the arrow keys scroll it. -->
<main tabindex="-1" {@attach (main) => main.focus()}>
  <svelte:boundary failed={fault} onerror={failed}>
    {#await SCREENS[name]() then loaded}
      <loaded.default />
    {:catch error}
      {@render fault(error)}
    {/await}
  </svelte:boundary>
</main>

<style>
  main {
    position: relative;
    overflow: auto;
  }
</style>
