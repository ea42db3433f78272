import { refuse } from '../refusal';
import { readText, type Source } from './text';

export function readJson(source: Source): unknown {
  const text = readText(source);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^\s*[[{]/.test(text)) refuse('This is not a JSON file.');
    return refuse(`This JSON file is cut short or damaged: ${(error as Error).message}.`);
  }
}
