/**
 * Input that Waylog will not take. The message is written for the DM, and `field` is the dotted
 * path of the value at fault (`legs.2.miles`), so that a form can show it in the right place.
 */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    message: string,
    readonly field: string = '',
  ) {
    super(message);
  }
}

export function refuse(message: string, field?: string): never {
  throw new Refusal(message, field);
}

/** The result, or the refusal in its place. Any other error is still thrown. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What went wrong, whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
