import { LIMITS } from '../../base/limits';
import { cutTo } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import type { CommandInput } from '../../campaign/vocabulary';
import type { PageStub } from '../../model/world/page';
import { sessionField } from '../../model/world/past';
import type { OldNote } from './read';

/** Where a note goes. If it is `undated`, its day only keeps it in order. */
export interface Filed {
  note: OldNote;
  day: number;
  undated: boolean;
}

/** The day before the campaign's first. */
const EVE = -1;

/** A game session with no date goes with the last before it that has one, or else the first after. */
export function filed(notes: readonly OldNote[]): Filed[] {
  const dated = notes
    .flatMap(({ session, day }) =>
      session === undefined || day === undefined || Number.isNaN(day) ? [] : { session, day },
    )
    .sort((a, b) => a.session - b.session);
  return notes.map((note) => {
    const { session, day } = note;
    if (day !== undefined) return { note, day, undated: false };
    if (session === undefined) return { note, day: EVE, undated: true };
    const near = dated.findLast((each) => each.session <= session) ?? dated[0];
    return { note, day: near?.day ?? EVE, undated: near?.session !== session };
  });
}

/** A text in parts that each fit in a note, cut between paragraphs or lines where it can be. */
function partsOf(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > LIMITS.noteLength) {
    const room = cutTo(rest, LIMITS.noteLength);
    const cuts = ['\n\n', '\n', ' '].map((gap) => room.lastIndexOf(gap));
    const cut = cuts.find((at) => at > room.length / 2) ?? room.length;
    parts.push(rest.slice(0, cut).trim());
    rest = rest.slice(cut).trim();
  }
  return [...parts, rest];
}

export function isHere(note: OldNote, known: readonly { text: string }[]): boolean {
  const [first] = partsOf(note.text);
  return known.some(({ text }) => text === first);
}

export function bringingIn(
  notes: readonly OldNote[],
  { secret, pages }: { secret: boolean; pages: PageStub[] },
): CommandInput[] {
  const commands: CommandInput[] = pages.length > 0 ? [{ type: 'AddPages', pages }] : [];
  const sessions = new Set<number>();
  for (const { note, day, undated } of filed(notes)) {
    const { file, session, title, playedAt, text } = note;
    if (Number.isNaN(note.day)) refuse(`The date of ${file} is not one of this calendar’s.`);
    if (session !== undefined && !sessions.has(session)) {
      if (!sessionField.safeParse(session).success)
        refuse(`The session of ${file} must be a whole number from 0 to ${sessionField.maxValue}.`);
      sessions.add(session);
      commands.push({ type: 'RecordSession', number: session, title, day, undated, playedAt });
    }
    for (const part of partsOf(text))
      commands.push({ type: 'WriteNote', text: part, markdown: true, secret, day, session });
  }
  return commands;
}
