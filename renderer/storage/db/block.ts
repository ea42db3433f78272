// A block is a run of lines. If they were all sound as it was written, it ends in a line that says
// so: `#` and a checksum of the rest. While that holds, no line's own sum need be worked out again,
// which takes longer than all else in reading it. When it does not hold, the lines' sums decide.

export interface Block {
  lines: string[];
  sound: boolean;
}

const MARK = '\n#';

/** FNV-1a, over UTF-16 code units. */
function checksum(text: string, end: number): string {
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < end; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(16);
}

export function blockText({ lines, sound }: Block): string {
  const text = lines.join('\n');
  return sound ? text + MARK + checksum(text, text.length) : text;
}

export function readBlock(text: string): Block {
  const lines = text.split('\n');
  const last = lines.at(-1) as string;
  if (!last.startsWith('#')) return { lines, sound: false };
  lines.pop();
  return { lines, sound: last.slice(1) === checksum(text, text.length - last.length - 1) };
}
