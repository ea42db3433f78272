/** "Session 3: Smoke", or "Session 3" for one without a title. */
export function sessionName({ number, title }: { number: number; title?: string | null }): string {
  return title ? `Session ${number}: ${title}` : `Session ${number}`;
}
