<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Moon from '@lucide/svelte/icons/moon';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Sun from '@lucide/svelte/icons/sun';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { openedCampaign } from '../campaign/current.svelte';
  import { table } from '../flows/table/table.svelte';
  import PlayersButton from '../parts/players/PlayersButton.svelte';
  import { Button } from '../ui';
  import { theme } from '../ui/styles/theme.svelte';
  import UndoRedo from './UndoRedo.svelte';

  let { onkeys }: { onkeys: () => void } = $props();

  const ICONS = { system: SunMoon, light: Sun, dark: Moon };
  const campaign = $derived(openedCampaign());
</script>

{#if campaign}<UndoRedo {campaign} />{/if}
<PlayersButton />
{#if campaign}
  <Button
    variant="quiet"
    icon={Smartphone}
    label="Invite the players"
    onclick={() => (table.inviting = true)}
  />
{/if}
<Button
  variant="quiet"
  repeats
  icon={ICONS[theme.current]}
  label="Theme: {theme.current}. Change to {theme.next}"
  onclick={() => theme.choose(theme.next)}
/>
<Button variant="quiet" icon={Keyboard} label="Keys" onclick={onkeys} />
