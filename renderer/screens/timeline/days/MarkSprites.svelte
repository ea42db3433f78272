<!-- @component Draws each mark's icon once, for every `MarkIcon` on the screen to refer to. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import BedDouble from '@lucide/svelte/icons/bed-double';
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import Dices from '@lucide/svelte/icons/dices';
  import Feather from '@lucide/svelte/icons/feather';
  import Flag from '@lucide/svelte/icons/flag';
  import FlagOff from '@lucide/svelte/icons/flag-off';
  import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
  import House from '@lucide/svelte/icons/house';
  import Drama from '@lucide/svelte/icons/drama';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import MapIcon from '@lucide/svelte/icons/map';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import Scale from '@lucide/svelte/icons/scale';
  import Ship from '@lucide/svelte/icons/ship';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import Tent from '@lucide/svelte/icons/tent';
  import type { MarkKind } from '../../../../src/projections/timeline/marks';

  const LOOKS: Record<MarkKind, { icon: LucideIcon; colour: string }> = {
    death: { icon: Skull, colour: 'var(--ink)' },
    prepared: { icon: FlagTriangleRight, colour: 'var(--warn)' },
    scene: { icon: Drama, colour: 'var(--warn)' },
    visit: { icon: House, colour: 'var(--ink)' },
    encounter: { icon: Swords, colour: 'var(--bad)' },
    lost: { icon: Signpost, colour: 'var(--warn)' },
    abandoned: { icon: FlagOff, colour: 'var(--warn)' },
    end: { icon: Flag, colour: 'var(--good)' },
    recorded: { icon: Ship, colour: 'var(--accent)' },
    short: { icon: PackageOpen, colour: 'var(--warn)' },
    checks: { icon: Dices, colour: 'var(--ink-soft)' },
    contest: { icon: Scale, colour: 'var(--accent)' },
    note: { icon: Feather, colour: 'var(--info)' },
    mapped: { icon: MapIcon, colour: 'var(--good)' },
    rest: { icon: BedDouble, colour: 'var(--good)' },
    downtime: { icon: Hourglass, colour: 'var(--ink-soft)' },
    camp: { icon: Tent, colour: 'var(--line-strong)' },
    session: { icon: Bookmark, colour: 'var(--accent)' },
  };
</script>

<svg class="visually-hidden" aria-hidden="true">
  {#each Object.entries(LOOKS) as [kind, look] (kind)}
    <symbol id="mark-{kind}" viewBox="0 0 24 24"><look.icon color={look.colour} /></symbol>
  {/each}
</svg>
