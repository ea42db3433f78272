import type { Fields } from './changes';

export interface StoredDraft {
  changes: Fields;
  /** When it was submitted, for an answer that is kept in case of an undo. */
  submitted?: number;
}

/** Where drafts outlive the window. All are read at launch, so that a form has its own at once. */
export interface DraftStore {
  drafts: Map<string, StoredDraft>;
  /** The open campaign's id. */
  campaign(): string | undefined;
  /** Undefined deletes. */
  write(key: string, draft: StoredDraft | undefined): void;
}

const SUBMITTED_KEPT = 50;

let store: DraftStore = { drafts: new Map(), campaign: () => undefined, write() {} };

export function useDraftStore(opened: DraftStore): void {
  store = opened;
}

export function draftKey(form: string, about: unknown, anyCampaign = false): string {
  return JSON.stringify([anyCampaign ? null : store.campaign(), form, about]);
}

/** The drafts that the screen on show has taken up. */
const taken = new Set<string>();

export function beginScreen(): void {
  taken.clear();
}

/** For a screen that has failed: hides its drafts until the next launch. Says whether it had any. */
export function setDraftsAside(): boolean {
  return [...taken].filter((key) => store.drafts.delete(key)).length > 0;
}

export function readDraft(key: string): StoredDraft | undefined {
  if (store.drafts.has(key)) taken.add(key);
  return store.drafts.get(key);
}

export function writeDraft(key: string, draft: StoredDraft): void {
  if (Object.keys(draft.changes).length === 0) return deleteDraft(key);
  store.drafts.set(key, draft);
  store.write(key, draft);
  if (draft.submitted) deleteOldAnswers();
}

export function deleteDraft(key: string): void {
  if (store.drafts.delete(key)) store.write(key, undefined);
}

export function deleteDraftsOf(campaign: string): void {
  for (const key of [...store.drafts.keys()]) if (JSON.parse(key)[0] === campaign) deleteDraft(key);
}

function deleteOldAnswers(): void {
  const answers = [...store.drafts].flatMap(([key, { submitted }]) =>
    submitted ? { key, submitted } : [],
  );
  answers.sort((a, b) => b.submitted - a.submitted);
  for (const { key } of answers.slice(SUBMITTED_KEPT)) deleteDraft(key);
}
