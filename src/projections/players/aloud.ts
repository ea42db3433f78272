import type { RootContent, Text } from 'mdast';
import type { State } from '../../engine/state/state';
import { piecesOf, plainText } from '../../model/world/mentions';
import type { Writing } from '../../model/world/writing';
import { simplified } from '../journal/markdown/simple';
import { typedMarkdown } from '../journal/markdown/typed';

export interface PublicAloud {
  blocks: RootContent[];
  /** Whether it is too much to share a screen with the party and the dice. */
  long: boolean;
}

const SHORT = { letters: 400, lines: 4 };

const text = (value: string): Text => ({ type: 'text', value });

/** The words of the prepared event that is being run, if there is one. */
export function readAloud({ scene, reworded }: State): Writing {
  return (scene && (reworded?.[scene.key] ?? scene.aloud)) ?? { text: '' };
}

/** Those words with their formatting. A name is only the letters shown, and leads to no page. */
export function publicAloud(state: State): PublicAloud | undefined {
  const writing = readAloud(state);
  const plain = plainText(writing, state).trim();
  if (!plain) return undefined;
  const runs = piecesOf(writing, state).map((it) => (typeof it === 'string' ? it : text(it.shown)));
  const typed = writing.mentions && typedMarkdown(runs);
  return {
    blocks: typed ? simplified([typed]) : [{ type: 'paragraph', children: [text(plain)] }],
    long: plain.length > SHORT.letters || plain.split(/\n+/).length > SHORT.lines,
  };
}
