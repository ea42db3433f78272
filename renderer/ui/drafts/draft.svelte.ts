/**
 * What is typed is kept. A form holds its fields in a draft where it would hold them in `$state`:
 *
 *   const draft = keepDraft('restock', () => ({ added: undefined as number | undefined, why: '' }));
 *
 *   <FormDialog {draft} title="Restock" action="Add rations" onsubmit={save} {onclose}>
 *     <NumberField label="Rations to add" name="rations" bind:value={draft.added} />
 *
 * It comes back after Escape, another screen or a restart. `Form` empties it once a submit has gone
 * through, and so does a dialog's Cancel. A field that has not been touched follows the blank form.
 * A form with nothing to type says `draft={null}`.
 *
 * Give the name as a literal, and walk the form under that name in e2e/drafts/forms.ts.
 */
import { getContext, setContext, untrack } from 'svelte';
import { sameJson } from '../../../src/base/copy';
import { changesTo, withChanges, type Fields } from './changes';
import { deleteDraft, draftKey, readDraft, writeDraft } from './store';
import { deleteUnread, ownFields } from './unread';

export interface DraftOptions<Typed> {
  /** Which character, note or question it is for. Each has a draft of its own. */
  about?: () => unknown;
  /** For a draft that can name things that may since have gone. A field that spoils it is left out. */
  fits?: (kept: Typed) => boolean;
  /** For an answer to a question: it comes back if an undo opens the question again. */
  outlivesSubmit?: boolean;
  /** For a form that belongs to no campaign. */
  anyCampaign?: boolean;
}

interface Keeper {
  isTouched(): boolean;
  discard(): void;
  submitting(): () => void;
}

const keepers = new WeakMap<object, Keeper>();
const WITHIN = Symbol('drafts');

/** The forms inside the calling component keep their drafts apart from the same forms elsewhere. */
export function keepDraftsApart(within: unknown): void {
  setContext(WITHIN, within);
}

/** Call it as a component starts. The result is deeply reactive, and holds plain data only. */
export function keepDraft<Typed extends object>(
  form: string,
  blankForm: () => Typed,
  { about, fits, outlivesSubmit, anyCampaign }: DraftOptions<Typed> = {},
): Typed {
  const within = getContext(WITHIN);
  const keyNow = (): string =>
    draftKey(form, within ? [within, about?.()] : about?.(), anyCampaign);
  let key = keyNow();
  let blank = $state.raw(plain(blankForm()));
  const draft = $state(restored());
  const changes = (): Fields => changesTo(blank as Fields, plain(draft) as Fields);
  let written = changes();
  ownFields(keyNow);

  function restored(): Typed {
    return plain(withChanges(blank, readDraft(key)?.changes, fits));
  }

  function show(typed: Typed): void {
    Object.assign(draft, plain(changesTo(plain(draft) as Fields, typed as Fields)));
  }

  function discard(): void {
    deleteDraft(key);
    deleteUnread(key);
    show(blank);
  }

  $effect.pre(() => {
    const next = { key: keyNow(), blank: plain(blankForm()) };
    untrack(() => {
      if (next.key === key && sameJson(next.blank, blank)) return;
      const touched = next.key === key && changes();
      ({ key, blank } = next);
      show(touched ? { ...blank, ...touched } : restored());
      if (!touched) written = changes();
    });
  });

  $effect(() => {
    const touched = changes();
    // As entries, because JSON would leave out a field that has been emptied.
    if (!sameJson(Object.entries(touched), Object.entries(written)))
      writeDraft(key, { changes: touched });
    written = touched;
  });

  keepers.set(draft, {
    isTouched: () => Object.keys(changes()).length > 0,
    discard,
    submitting() {
      // What it is about may change as it goes through, as when a table is renamed.
      const sent = { key, changes: written };
      return () => {
        if (outlivesSubmit) writeDraft(sent.key, { changes: sent.changes, submitted: Date.now() });
        else if (sent.key === key) discard();
        else deleteDraft(sent.key);
      };
    },
  });
  return draft;
}

function plain<Value>(value: Value): Value {
  return $state.snapshot(value) as Value;
}

/** Whether it differs from the blank form. */
export function isTouched(draft: object | null | undefined): boolean {
  return Boolean(draft && keepers.get(draft)?.isTouched());
}

/** Goes back to the blank form, for good. */
export function discardDraft(draft: object | null | undefined): void {
  if (draft) keepers.get(draft)?.discard();
}

/** Sends what was typed, and then lets go of it. `Form` does this; another button must itself. */
export async function submitDraft(
  draft: object | null | undefined,
  send: () => unknown,
): Promise<void> {
  const submitted = draft && keepers.get(draft)?.submitting();
  await send();
  submitted?.();
}
