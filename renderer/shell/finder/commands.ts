import type { LucideIcon } from '@lucide/svelte';
import ArrowRight from '@lucide/svelte/icons/arrow-right';
import Bookmark from '@lucide/svelte/icons/bookmark';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import Keyboard from '@lucide/svelte/icons/keyboard';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import type { State } from '../../../src/engine/state/state';
import { ALL_SCREENS } from '../../navigation/contents';
import { goTo } from '../../navigation/router.svelte';
import { shortcuts } from '../../navigation/shortcuts.svelte';
import { KINDS } from '../../parts/notes/kinds';
import type { Tool } from '../../parts/rule-views/tool';
import NextSessionDialog from '../../parts/sessions/NextSessionDialog.svelte';
import OldNotesDialog from '../../parts/sessions/OldNotesDialog.svelte';
import TitleDialog from '../../parts/sessions/TitleDialog.svelte';
import PageDialog from '../../parts/world/PageDialog.svelte';
import { toolsFor } from '../../screens/play/tools/tools';
import { theme } from '../../ui/styles/theme.svelte';

const doing = (label: string, icon: LucideIcon, run: Tool['run']): Tool => ({ label, icon, run });

const OTHERS: Tool[] = [
  { label: 'New person or place', icon: KINDS.person.icon, dialog: PageDialog },
  { label: 'Start a game session', icon: Bookmark, dialog: TitleDialog },
  { label: 'Number the next game session', icon: Bookmark, dialog: NextSessionDialog },
  { label: 'Bring in old session notes', icon: FolderOpen, dialog: OldNotesDialog },
  doing('Change the theme', SunMoon, () => theme.choose(theme.next)),
];

/** All that can be run by name: the play screen's tools, the screens, and whatever has a key now. */
export function commandsFor(state: State): Tool[] {
  const all = [
    ...toolsFor(state),
    ...OTHERS,
    ...ALL_SCREENS.map((name) =>
      doing(`Go to ${name}`, ArrowRight, () => goTo(name.toLowerCase())),
    ),
    ...shortcuts().flatMap(({ does, run, anywhere }) =>
      run && !anywhere ? doing(does, Keyboard, run) : [],
    ),
  ];
  return all.filter((tool) => all.find(({ label }) => label === tool.label) === tool);
}
