/** The campaigns that forms are walked in. Each opens the app on the play screen. */
import { openAt } from '../fixtures/questions';
import type { Waylog } from '../fixtures/waylog';

export const SCENES = {
  dawn: (waylog: Waylog) => openAt(waylog, '2/dawn'),
};
