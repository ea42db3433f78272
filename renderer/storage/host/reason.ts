/** A failure in the DM's words. */
export function reasonOf(error: unknown): string {
  const { name, message, inner } = error as Error & { inner?: Error };
  return [name, inner?.name].includes('QuotaExceededError')
    ? 'The app’s storage is full. Free some space on the disk.'
    : message;
}
