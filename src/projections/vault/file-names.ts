import filenamify from 'filenamify/browser';
import { nameKey } from '../../base/fields';

/** At four bytes a character, this and a suffix still fit the 255 that a file system allows. */
const LONGEST = 55;

/** A name that Windows, macOS and an Obsidian link all take. It has no extension. */
export function fileStem(name: string): string {
  const words = name
    .normalize('NFC')
    .replace(/:\s+/g, ' - ')
    .replace(/[#^[\]|<>:"/\\?*%`\p{Cc}\p{Cf}\p{Cs}]/gu, ' ')
    .replace(/\s+/g, ' ');
  const stem = [...words]
    .slice(0, LONGEST)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  // Windows keeps CON and its like for devices, whatever follows the dot.
  const [first = '', ...rest] = (stem || 'Unnamed').split('.');
  return [filenamify(first, { replacement: '_', maxLength: 255 }), ...rest].join('.');
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Gives out names that no file has in any folder, whatever its case, so that no link is in doubt. */
export function namer(paths: Iterable<string>): (name: string, kind: string) => string {
  const taken = new Set([...paths].map((path) => nameKey(baseName(path))));
  return (name, kind) => {
    const stem = fileStem(name);
    for (let count = 0; ; count++) {
      const suffix = count === 0 ? '' : ` (${kind}${count > 1 ? ` ${count}` : ''})`;
      const file = `${stem}${suffix}.md`;
      if (taken.size < taken.add(nameKey(file)).size) return file;
    }
  };
}
