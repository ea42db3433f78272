/**
 * Every form in the app, under the name that it gives to `keepDraft`. drafts.spec.ts opens each,
 * fills it in, reloads, opens it again and looks for what was typed. forms.test.ts fails if a form
 * in the source is missing here.
 */
import type { Page } from '@playwright/test';
import { more } from '../fixtures/table';
import type { SCENES } from './scenes';

export interface Walk {
  /** The campaign that it is tried in. Forms of one scene share a window, and submit nothing. */
  scene: keyof typeof SCENES;
  /** The address to start from, if not `play`. */
  at?: string;
  open?: (page: Page) => Promise<unknown>;
  /** By each control's label: text to type, an option's label to select, or whether to tick. */
  fill: Record<string, string | boolean>;
}

const tool = (name: string) => (page: Page) => more(page, name);
const press = (name: string | RegExp) => (page: Page) =>
  page.getByRole('button', { name, exact: true }).first().click();

export const FORMS: Record<string, Walk> = {
  note: {
    scene: 'dawn',
    open: press('Note'),
    fill: { Note: 'A heron', 'The players may read it': true },
  },
  restock: { scene: 'dawn', open: tool('Restock'), fill: { 'Rations to add': '7' } },
};
