import { untrack } from 'svelte';

interface Shortcut {
  /** Each is a `KeyboardEvent.key` after any of `Mod+` (Ctrl or ⌘) and `Shift+`, in that order. */
  keys: string[];
  does: string;
  /** Left out for a key that is only listed, because a control handles it. */
  run?: () => unknown;
  /** Works even while a field is being typed in. */
  anywhere?: boolean;
  /** Keys rest while a dialog is open, but for those of an element inside it. */
  within?: () => Element | undefined;
}

let registered = $state.raw<Shortcut[]>([]);

export function shortcuts(): readonly Shortcut[] {
  return registered;
}

/** Binds keys, and lists them under `?`, for as long as the calling component is mounted. */
export function shortcut(added: Shortcut): void {
  $effect(() => {
    registered = [...untrack(shortcuts), added];
    return () => queueMicrotask(() => (registered = registered.filter((one) => one !== added)));
  });
}

function chord({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Shift is part of how a sign such as ? is typed, and differs from keyboard to keyboard.
  const sign = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey && !sign ? 'Shift+' : ''}${key}`;
}

/** Whether the focused control has its own use for this key. */
function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable) return true;
  if (key === 'Enter' || key === ' ')
    return target.matches('a, button, input, select, textarea, summary');
  const command = event.ctrlKey || event.metaKey;
  if (target instanceof HTMLSelectElement) return !command && key !== '?';
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return false;
  if (['checkbox', 'radio', 'range'].includes(target.type)) return key.startsWith('Arrow');
  // An empty field has no typing to undo, and one for dice has no use for letters.
  if (command) return target.value !== '';
  return !(target.matches('[data-dice]') && target.value === '' && /^[a-z?]$/i.test(key));
}

export function dispatchShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
  if (event.repeat && event.key === 'Enter') return;
  const pressed = chord(event).toLowerCase();
  const match = registered.findLast(
    ({ keys, run, within }) =>
      run &&
      modal === (within?.()?.closest('dialog') ?? undefined) &&
      keys.some((key) => key.toLowerCase() === pressed),
  );
  if (!match || (!match.anywhere && belongsToControl(event))) return;
  event.preventDefault();
  match.run?.();
}
