import Backpack from '@lucide/svelte/icons/backpack';
import Dices from '@lucide/svelte/icons/dices';
import Feather from '@lucide/svelte/icons/feather';
import FlagTriangleRight from '@lucide/svelte/icons/flag-triangle-right';
import FlagOff from '@lucide/svelte/icons/flag-off';
import Gauge from '@lucide/svelte/icons/gauge';
import Gavel from '@lucide/svelte/icons/gavel';
import LocateFixed from '@lucide/svelte/icons/locate-fixed';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Pause from '@lucide/svelte/icons/pause';
import Scale from '@lucide/svelte/icons/scale';
import Ship from '@lucide/svelte/icons/ship';
import Signpost from '@lucide/svelte/icons/signpost';
import Smartphone from '@lucide/svelte/icons/smartphone';
import Swords from '@lucide/svelte/icons/swords';
import Telescope from '@lucide/svelte/icons/telescope';
import { onJourney, type State } from '../../../../src/engine/state/state';
import LatestRolls from '../../../flows/contest/LatestRolls.svelte';
import { table } from '../../../flows/table/table.svelte';
import { goTo } from '../../../navigation/router.svelte';
import FightDialog from '../../../parts/dialogs/FightDialog.svelte';
import NoteDialog from '../../../parts/dialogs/NoteDialog.svelte';
import RestockDialog from '../../../parts/dialogs/RestockDialog.svelte';
import ForecastDialog from '../../../parts/forecast/ForecastDialog.svelte';
import EndExplorationDialog from '../../../parts/hexes/EndExplorationDialog.svelte';
import MovePartyDialog from '../../../parts/hexes/MovePartyDialog.svelte';
import CallDialog from '../../../parts/prep/CallDialog.svelte';
import PreparedDialog from '../../../parts/prep/PreparedDialog.svelte';
import type { Tool } from '../../../parts/rule-views/tool';
import RecordJourneyDialog from '../../../parts/world/RecordJourneyDialog.svelte';
import { viewsOf } from '../../../rules/views';
import AbandonDialog from './AbandonDialog.svelte';
import DiceDialog from './DiceDialog.svelte';
import HaltDialog from './HaltDialog.svelte';
import RoleDcDialog from './RoleDcDialog.svelte';

const exploring = ({ journey }: State): boolean => !!journey?.exploring;
const onARoute = (state: State): boolean => onJourney(state) && !exploring(state);

/** The tools of every rule set, in order. A rule set adds its own in its views. */
const TOOLS: Tool[] = [
  { label: 'Note', icon: Feather, key: 'n', prominent: true, dialog: NoteDialog },
  { label: 'Contest a roll', icon: Gavel, key: 'x', dialog: LatestRolls },
  {
    label: 'After a fight',
    icon: Swords,
    key: 'f',
    prominent: true,
    when: ({ party }) => party.length > 0,
    dialog: FightDialog,
  },
  {
    label: 'Forecast',
    icon: Telescope,
    key: 'o',
    prominent: true,
    when: onJourney,
    dialog: ForecastDialog,
  },
  { label: 'An encounter now', icon: PawPrint, key: 'e', dialog: CallDialog },
  { label: 'Prepare an event', icon: FlagTriangleRight, dialog: PreparedDialog },
  { label: 'Restock', icon: Backpack, key: 'r', dialog: RestockDialog },
  { label: 'Who rolls real dice', icon: Dices, key: 'd', when: onJourney, dialog: DiceDialog },
  { label: 'Invite the players', icon: Smartphone, run: () => (table.inviting = true) },
  { label: 'Set a DC for a role', icon: Gauge, when: onJourney, dialog: RoleDcDialog },
  { label: 'Change the rulebook', icon: Scale, when: onJourney, run: () => goTo('rulebooks') },
  { label: 'Record a journey', icon: Ship, dialog: RecordJourneyDialog },
  {
    label: 'Change the route',
    icon: Signpost,
    when: onARoute,
    run: () => goTo('plan', { change: 1 }),
  },
  {
    label: 'Halt the journey',
    icon: Pause,
    when: ({ journey }) => journey?.halted === false,
    dialog: HaltDialog,
  },
  { label: 'Abandon the journey', icon: FlagOff, when: onARoute, dialog: AbandonDialog },
  {
    label: 'Move the party, or tell it where it is',
    icon: LocateFixed,
    key: 'm',
    when: exploring,
    dialog: MovePartyDialog,
  },
  { label: 'End the exploration', icon: FlagOff, when: exploring, dialog: EndExplorationDialog },
];

export function toolsFor(state: State): Tool[] {
  const own = state.journey && viewsOf(state.journey).tools;
  return [...(own ?? []), ...TOOLS].filter(({ when }) => when?.(state) ?? true);
}
