/** Something that the DM should know before going ahead, and the words for doing so. */
interface Caution {
  text: string;
  goAhead: string;
}

interface Asking {
  cautions: readonly Caution[];
  answer(goAhead: boolean): void;
}

/** The DM chose not to go ahead. A form takes it without a message, and keeps what was typed. */
export class Declined extends Error {}

let latest = $state.raw<Asking>();

export function asking(): Asking | undefined {
  return latest;
}

/** Resolves once the DM goes ahead, or at once if there is nothing to say. Rejects with `Declined`. */
export async function askFirst(cautions: readonly Caution[]): Promise<void> {
  if (cautions.length === 0) return;
  latest?.answer(false);
  const goAhead = await new Promise<boolean>((resolve) => {
    latest = {
      cautions,
      answer(given) {
        latest = undefined;
        resolve(given);
      },
    };
  });
  if (!goAhead) throw new Declined();
}
