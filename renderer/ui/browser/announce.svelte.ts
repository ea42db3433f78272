interface Announcement {
  text: string;
  /** Shown on screen for a moment, as well as spoken. */
  shown: boolean;
}

let latest = $state.raw<Announcement>();

export function announcement(): Announcement | undefined {
  return latest;
}

/** Tells a screen reader what sighted users can already see. */
export function announce(text: string): void {
  latest = { text, shown: false };
}

/** Confirms something that would otherwise leave no trace on screen. */
export function toast(text: string): void {
  latest = { text, shown: true };
}
