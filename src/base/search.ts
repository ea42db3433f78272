/** Without letter case, accents or curly apostrophes. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** How well a name answers what was typed, from 4 for the very name to 0 for not at all. */
export function matcher(query: string): (name: string) => number {
  const whole = folded(query).trim();
  const words = whole.split(/\s+/);
  return (name) => {
    const plain = folded(name);
    if (!words.every((word) => plain.includes(word))) return 0;
    if (plain.startsWith(whole)) return plain === whole ? 4 : 3;
    return words.every((word) => ` ${plain}`.includes(` ${word}`)) ? 2 : 1;
  };
}

/** Those that score at all, the best first, and otherwise in the order given. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/** About `length` characters of a text on one line, from a little before `word`. */
export function excerpt(text: string, word: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const start = Math.min(folded(line).indexOf(folded(word)) - length / 3, line.length - length);
  const from = start > 0 ? line.lastIndexOf(' ', start) + 1 : 0;
  const space = line.indexOf(' ', from + length);
  const to = space < 0 || space > from + 2 * length ? from + 2 * length : space;
  return `${from > 0 ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`;
}
