import { refuse } from '../../base/refusal';
import { readText, type Source } from './text';

export function readJson(source: Source): unknown {
  const text = readText(source);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^\s*\/[/*]/.test(text))
      refuse('This file opens with a comment, which JSON does not allow.');
    if (!/^\s*[[{]/.test(text)) refuse('This is not a JSON file.');
    return refuse(
      `This JSON file is cut short or damaged: ${(error as Error).message.replace(/\s+/g, ' ')}.`,
    );
  }
}

/** Whether the source opens as a JSON object or a list of them does, sound or not. */
export function looksLikeJson(source: Source): boolean {
  const start = source.slice(0, 1024);
  const text = typeof start === 'string' ? start : new TextDecoder().decode(start);
  return /^\s*(?:\{\s*(?:["}/]|$)|\[\s*[{\]])/.test(text.replace(/^(?:```|\/\/).*/gm, ''));
}
