/** Where the DM is typing, in either a plain field or the editor. */
export interface Caret {
  text: string;
  at: number;
  /** The field's place on the screen. */
  box: DOMRect;
  replace(from: number, to: number, text: string): void;
}

export function caretIn(field: HTMLInputElement | HTMLTextAreaElement): Caret {
  return {
    text: field.value,
    at: field.selectionStart ?? 0,
    box: field.getBoundingClientRect(),
    replace(from, to, text) {
      field.setSelectionRange(from, to);
      // The only way to write in a field that leaves its own undo working.
      document.execCommand('insertText', false, text);
    },
  };
}
