<script lang="ts">
  import { shortcuts } from '../navigation/shortcuts.svelte';
  import { Dialog } from '../ui';

  let { onclose }: { onclose: () => void } = $props();

  const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

  function keyName(key: string): string {
    if (key === 'Mod') return MOD;
    if (key === ' ') return 'Space';
    return key.length === 1 ? key.toUpperCase() : key.replace('Arrow', '');
  }
</script>

<Dialog title="Keys" size="medium" {onclose}>
  <dl>
    {#each shortcuts() as entry (entry)}
      <div class="row">
        <dt>{entry.does}</dt>
        <dd class="row push">
          {#each entry.keys as keys (keys)}
            <kbd>
              {keys
                .split(/\+(?=.)/)
                .map(keyName)
                .join(' + ')}
            </kbd>
          {/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    columns: 17rem;
    column-gap: var(--space-6);
  }

  div {
    padding-block: var(--space-1);
    border-bottom: 1px dotted var(--line-strong);
    break-inside: avoid;
  }
</style>
