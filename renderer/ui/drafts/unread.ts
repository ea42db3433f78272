import { getContext, setContext } from 'svelte';
import { deleteDraft, readDraft, writeDraft } from './store';

/** The draft that the fields inside belong to, and the labels of the groups around them. */
interface Owner {
  key(): string;
  path(): unknown[];
}

const OWNER = Symbol('draft owner');

function keyBeside(key: string): string {
  return JSON.stringify([...JSON.parse(key), 'unread']);
}

export function ownFields(key: () => string): void {
  setContext<Owner>(OWNER, { key, path: () => [] });
}

export function deleteUnread(key: string): void {
  deleteDraft(keyBeside(key));
}

/**
 * A draft holds only NaN for a number or a date that cannot be read yet. This keeps what was typed
 * beside it. Call it as the field starts.
 */
export function keepUnread<Typed>(field: () => unknown): {
  read(): Typed | undefined;
  /** Undefined forgets it. */
  write(typed: Typed | undefined): void;
} {
  const owner = getContext<Owner | undefined>(OWNER);
  if (!owner) return { read: () => undefined, write() {} };
  const path = (): unknown[] => [...owner.path(), field()];
  setContext<Owner>(OWNER, { key: owner.key, path });
  return {
    read: () => readDraft(keyBeside(owner.key()))?.changes[JSON.stringify(path())] as Typed,
    write(typed) {
      const [key, name] = [keyBeside(owner.key()), JSON.stringify(path())];
      const { [name]: was, ...others } = readDraft(key)?.changes ?? {};
      if (typed === was) return;
      writeDraft(key, { changes: typed === undefined ? others : { ...others, [name]: typed } });
    },
  };
}
