/** The first ending that fits decides. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(ss|us|is|os|ops)$/i, '$1'],
  [/(zomb|[pn]ix|brown|faer|kelp|gen|valkyr|magp)ies$/i, '$1ie'],
  [/(..)ies$/i, '$1y'],
  [/(l|ar|ie|oa)ves$/i, '$1f'],
  [/(ch|sh|ss|[^a]x|[bps]us|hero|mosquito)es$/i, '$1'],
  [/s$/i, ''],
];

const JOINING = 'and|or|of|with|on|in|at|from|by|plus|led|[a-z]+ing';

// Up to three words, of which only the last ends in s. A verb after them would have to agree too.
const PLURAL = new RegExp(
  String.raw`^ (?!(?:and|or|of) )(?:[a-z-]*[a-rt-z] (?!(?:${JOINING}) )){0,2}[a-z-]{2,}s(?=$|[,.;:!)]| \(| (?:${JOINING})\b)`,
  'i',
);

/** For what follows a rolled 1: " dire wolves" becomes " dire wolf". In doubt, the text stays as it is. */
export function singular(text: string): string {
  return text.replace(PLURAL, (phrase) => {
    const [ending, instead] = ENDINGS.find(([each]) => each.test(phrase)) ?? ['', ''];
    return phrase.replace(ending, instead);
  });
}
