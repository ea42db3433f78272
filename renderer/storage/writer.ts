interface Waiting {
  /** Another window is the writer. `takeOver` makes it give way. */
  wait(takeOver: () => void): void;
  /** Another window has taken over from this one. */
  lost(): void;
}

/** Resolves once this window is the folder's one writer, which it stays until it closes. */
export function becomeWriter(folderId: string, { wait, lost }: Waiting): Promise<void> {
  const name = `waylog-${folderId}`;
  return new Promise((resolve) => {
    const queued = new AbortController();

    function request(options: LockOptions): void {
      let held = false;
      navigator.locks
        .request(name, options, (lock) => {
          if (!lock) {
            request({ signal: queued.signal });
            return wait(takeOver);
          }
          held = true;
          resolve();
          return new Promise<void>(() => {});
        })
        .catch(() => held && lost());
    }

    function takeOver(): void {
      queued.abort();
      request({ steal: true });
    }

    request({ ifAvailable: true });
  });
}
