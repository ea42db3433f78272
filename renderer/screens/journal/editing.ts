import type { Head } from '../../../src/log/format/records';

/** The passage that is being written on, or was last. */
export interface Editing {
  key?: string;
  /** While its form is open the journal stays as it was then, though a picture or a page is stored. */
  since?: Pick<Head, 'tip'>;
}
