/**
 * The navigation's groups and their rows, in order. A row is named for its first screen, and shows
 * the others only while it is open, so a new screen joins a row and does not add one.
 */
export const CONTENTS = {
  'The road': [['Play'], ['Party'], ['Plan', 'Prep', 'Rulebooks'], ['Map', 'Hexes'], ['Tables']],
  'The record': [['Journal'], ['World', 'Calendar'], ['Timeline'], ['History'], ['Data']],
  'The shelf': [['Campaigns'], ['Rules'], ['About']],
} as const;

export type ScreenName = (typeof CONTENTS)[keyof typeof CONTENTS][number][number];

export const ALL_SCREENS: readonly ScreenName[] = Object.values(CONTENTS).flat(2);

/** The screens that need no open campaign. */
export const ON_THE_SHELF: readonly ScreenName[] = CONTENTS['The shelf'].map(([first]) => first);
