/** Whether a mouse or a finger left the focus on a button. The keyboard was not meant to stay there. */
export function wasClicked(element: Element | null): boolean {
  return element?.matches('button:not(:focus-visible)') ?? false;
}

/**
 * Puts the focus on the nearest field for dice, or else on "Play on", so that the next thing typed
 * answers the open question. Says whether there was one to take it.
 */
export function focusQuestion(near: Element, options?: FocusOptions): boolean {
  const awaiting = '[data-dice], [data-play-on]';
  const found = near.closest(`:has(${awaiting})`)?.querySelector<HTMLElement>(awaiting);
  found?.focus(options);
  return found === document.activeElement;
}
