/** Text that outlives a reload, in the phone's own storage. */
export function keptText(key: string): { text: string } {
  const kept = $state({ text: localStorage.getItem(key) ?? '' });
  $effect(() => (kept.text ? localStorage.setItem(key, kept.text) : localStorage.removeItem(key)));
  return kept;
}
