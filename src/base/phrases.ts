/** "Ash", "Ash and Bree", "Ash, Bree and Cor". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function listedNames(named: readonly { name: string }[]): string {
  return listed(named.map(({ name }) => name));
}

/** "1 mile", "5 miles", "2 Hit Dice". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+3", "−2", "+0". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A place's name in the middle of a sentence: "the Mirewood". */
export function midSentence(name: string): string {
  return name.replace(/^The (?=\S)/, 'the ');
}

/** With a full stop, unless it ends in one or the like. */
export function stopped(text: string): string {
  return /[.!?…。！？]["'”’)]?$/.test(text) ? text : `${text}.`;
}

/** At most `length` code units of a text, and never half of a character that takes two. */
export function cutTo(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
