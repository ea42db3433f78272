import type { Rewrite } from '../../../model/world/rewrite';
import type { Worded } from './world';

export interface NoteFact {
  kind: 'note';
  text: Worded;
  secret: boolean;
  adrift: boolean;
  /** The prepared event that a private one is about. */
  title?: string;
  /** Set if it was written on the page. `theirs` marks the players' version in the DM's journal. */
  rewrite?: Pick<Rewrite, 'passage' | 'how' | 'title'> & { theirs: boolean };
}
