import { findNamed, nameKey } from '../../base/fields';
import { LIMITS } from '../../base/limits';
import type { Of } from '../../base/message';
import { refuse } from '../../base/refusal';
import { pageById, pageNamed } from '../../model/world/directory';
import { unknownNames, written } from '../../model/world/mentions';
import type { WorldCommand } from '../../model/world/messages';
import {
  blankWorldPage,
  namesOfPage,
  type PageForm,
  type PageStub,
  type WorldPage,
} from '../../model/world/page';
import type { Play } from '../state/play';
import type { State } from '../state/state';

export function requirePage(state: State, id: number): WorldPage {
  return pageById(state, id) ?? refuse('There is no such page.');
}

export function addPages(play: Play, { pages }: Of<WorldCommand, 'AddPages'>): void {
  const { state } = play;
  requireRoom(state, pages.length);
  const fresh = new Map(pages.map((stub) => [nameKey(stub.name), stub]));
  const added = [...fresh.values()]
    .filter(({ name }) => !pageNamed(state, name))
    .map((stub, index) => ({ ...stub, id: state.lastPage + 1 + index }));
  if (added.length === 0) refuse('There is already a page of that name.', 'pages');
  play.emit({ type: 'PagesAdded', pages: added });
}

export function savePage(play: Play, { id, page: form }: Of<WorldCommand, 'SavePage'>): void {
  const { state } = play;
  if (id === undefined) requireRoom(state, 1);
  const before =
    id === undefined ? blankWorldPage({ ...form, id: state.lastPage + 1 }) : requirePage(state, id);
  requireFreeNames(state, form, before.id);
  let { lastOther } = before;
  const otherNames = form.otherNames.map((other) => ({
    ...other,
    id: before.otherNames.find((each) => each.id === other.id)?.id ?? ++lastOther,
  }));
  // Its texts were typed before the rename, so they go by the names as they stand.
  const [about, secrets] = [written(form.about, state), written(form.secrets, state)];
  play.emit({
    type: 'PageSaved',
    page: { ...form, id: before.id, otherNames, lastOther, about, secrets },
    renamedFrom: before.name === form.name ? undefined : before.name,
  });
}

function requireRoom({ pages }: State, more: number): void {
  if (pages.length + more > LIMITS.pages)
    refuse(`A campaign can have at most ${LIMITS.pages} pages.`);
}

function requireFreeNames(state: State, form: PageForm, id: number): void {
  const keys = namesOfPage(form).map(nameKey);
  namesOfPage(form).forEach((name, index) => {
    const field = index === 0 ? 'page.name' : `page.otherNames.${index - 1}.name`;
    if (keys.indexOf(nameKey(name)) < index) refuse('This page has that name already.', field);
    const holder = pageNamed(state, name);
    if (holder && holder.id !== id) refuse(`That name is taken, by ${holder.name}.`, field);
  });
}

/** A name is taken for a person's, unless a leg goes by it. */
export function stubsFor(state: State, texts: readonly string[]): PageStub[] {
  const routes = [...state.routes, ...state.recorded, ...(state.journey ? [state.journey] : [])];
  const lands = [...state.places, ...routes.flatMap(({ legs }) => legs)];
  return unknownNames(texts, state).map((name) => ({
    name,
    kind: findNamed(lands, name) ? 'place' : 'person',
  }));
}

/**
 * What to give before a command that writes these texts, so that each `[[name]]` has a page. It is
 * a command of its own, which a replay never sets aside, so that no page's id can shift.
 */
export function newPages(state: State, ...texts: string[]): Of<WorldCommand, 'AddPages'>[] {
  const pages = stubsFor(state, texts);
  return pages.length > 0 ? [{ type: 'AddPages', pages }] : [];
}

/** The commands that save a page, and make those that its texts name. */
export function savingPage(state: State, page: PageForm, id?: number): WorldCommand[] {
  const own = namesOfPage(page).map(nameKey);
  const pages = stubsFor(state, [page.about, page.secrets]).filter(
    ({ name }) => !own.includes(nameKey(name)),
  );
  const save = { type: 'SavePage', id, page } as const;
  return pages.length > 0 ? [{ type: 'AddPages', pages }, save] : [save];
}
