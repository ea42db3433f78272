import { refuse } from '../../base/refusal';
import { readText, startOf, type Source } from './text';

export function readJson(source: Source): unknown {
  const text = readText(source);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^\s*\/[/*]/.test(text))
      refuse('This file opens with a comment, which JSON does not allow.');
    if (!/^\s*[[{]/.test(text)) {
      refuse(
        /^ *\{/m.test(text)
          ? 'This file has other text before its JSON. Take that out.'
          : 'This is not a JSON file.',
      );
    }
    if (/^[\s[{]*[“”„'‘]/.test(text))
      refuse(
        'This file has curly or single quotation marks, where JSON needs straight double ones.',
      );
    return refuse(
      `This JSON file is cut short or damaged: ${(error as Error).message.replace(/\s+/g, ' ')}.`,
    );
  }
}

/** Whether the source opens as a JSON object or a list of them does, sound or not. */
export function looksLikeJson(source: Source): boolean {
  const text = startOf(source);
  return /^\s*(?:\{\s*(?:["}/]|$)|\[\s*[{\]])/.test(text.replace(/^(?:```|\/\/).*/gm, ''));
}
