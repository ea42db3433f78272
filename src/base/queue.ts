export type Queue = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time, in the order asked. A failure does not stop the next piece. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}
