/** Shorter than the patience of proxies. */
const POLL_MS = 25_000;
/** How long after its last request somebody still counts as there. */
const GRACE_MS = 4_000;

/** Long polls, which need no streaming and so pass through Electron's scheme and any tunnel. */
export interface Changes {
  announce(): void;
  /** Resolves once `ready`, which is tried after every change, or after a while regardless. */
  until(ready: () => boolean, signal: AbortSignal, who: string): Promise<void>;
  isThere(who: string): boolean;
}

export function watchChanges(): Changes {
  const waiting = new Set<() => void>();
  const polls = new Map<string, number>();

  function announce(): void {
    for (const check of [...waiting]) check();
  }

  function count(who: string, by: number): void {
    const before = polls.get(who) ?? 0;
    polls.set(who, before + by);
    if (before === 0 || before + by === 0) announce();
  }

  return {
    announce,
    isThere: (who) => Boolean(polls.get(who)),
    until(ready, signal, who) {
      count(who, 1);
      return new Promise((resolve) => {
        const timer = setTimeout(end, POLL_MS).unref();
        const check = (): void => void (ready() && end());
        function end(): void {
          if (!waiting.delete(check)) return;
          clearTimeout(timer);
          setTimeout(count, GRACE_MS, who, -1).unref();
          resolve();
        }
        waiting.add(check);
        signal.addEventListener('abort', end);
        check();
      });
    },
  };
}
