/** `[[Folder/Note#Heading|alias]]`, or the same embedded with `!`. */
export const WIKI_LINK = /!?\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g;

/** What a link's target is called: its heading if it has one, or else its note. */
export function linkedName(target: string): string {
  const [, note = '', heading, block = ''] =
    /^([^#^]*)(?:#(?!\^)([^^]*))?#?(?:\^(.*))?/s.exec(target) ?? [];
  const name = heading?.split('#').at(-1) || note.split('/').at(-1)?.replace(/\.md$/, '');
  return (name || block.replaceAll('-', ' ')).trim();
}

/** The text with each link as a reader sees it. */
export function withoutLinks(text: string): string {
  return text.replace(
    WIKI_LINK,
    (_, target: string, alias?: string) => alias?.trim() || linkedName(target),
  );
}
