import { attempt, Refusal, refuse } from '../../base/refusal';

/** Runs a reader, and puts the place in front of whatever it refuses. */
export function at<T>(place: string, read: () => T): T {
  const result = attempt(read);
  return result instanceof Refusal ? refuse(`${place}: ${result.message}`) : result;
}
