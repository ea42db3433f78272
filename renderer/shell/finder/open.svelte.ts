/** Whether the finder is open. Its button is in the binding, and its dialogs outside that. */
export const finder = $state({ open: false });
