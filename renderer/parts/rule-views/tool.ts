import type { LucideIcon } from '@lucide/svelte';
import type { Component } from 'svelte';
import type { State } from '../../../src/engine/state/state';

/** Something that the DM can do from the play screen, apart from answering the open question. */
export interface Tool {
  label: string;
  icon: LucideIcon;
  /** A letter that does it from the keyboard. */
  key?: string;
  /** Gives it a button of its own. The others are under "More". */
  prominent?: boolean;
  /** Whether it is on offer. Left out, it always is. */
  when?(state: State): boolean;
  /** It either opens a dialog, which reads the open campaign for itself, or runs at once. */
  dialog?: Component<{ onclose: () => void }>;
  run?(): unknown;
}
