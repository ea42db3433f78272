import type { Of } from '../../../base/message';
import type { Entry } from '../../../campaign/entry';
import { ruleSet } from '../../../campaign/registry';
import type { Event } from '../../../campaign/vocabulary';
import { onJourney, type State } from '../../../engine/state/state';
import { dayIn, rowsOf, type PagedIndex } from './paged-index';
import type { NoteRow, Session } from './rows';
import { tellingsOf } from './told';

/** Indexes what the DM writes and names: notes, journeys and game sessions. */
export async function markWritten(
  index: PagedIndex,
  state: State,
  entry: Entry,
  event: Event,
): Promise<void> {
  switch (event.type) {
    case 'NoteWritten': {
      const { note, day, text, mentions, secret, adrift } = event;
      const row = { note, day, text, mentions, secret, adrift };
      await index.edit('notes', note, { ...row, ...(await settingOf(index, state, event)) });
      return void ((await dayIn(index, day)).notes ??= []).push(row);
    }
    case 'NoteRevised':
    case 'NoteStruck': {
      const now = 'text' in event && {
        text: event.text,
        mentions: event.mentions,
        secret: event.secret,
      };
      const row = await index.edit('notes', event.note);
      // An index of the latest days lacks the older notes.
      if (!row) return;
      Object.assign(row, now || { struck: true });
      const day = await dayIn(index, row.day);
      day.notes = day.notes?.flatMap((note) => {
        if (note.note !== event.note) return [note];
        return now ? [{ ...note, ...now }] : [];
      });
      return;
    }
    case 'JourneyStarted':
    case 'LegsChanged': {
      const { number, name, startedOn: from } = state.journey!;
      const row = await index.edit('journeys', number, { number, name, from, legs: [] });
      row.legs = event.legs.map((leg) => leg.name);
      return;
    }
    case 'JourneyRecorded':
      (await index.edit('recorded', -event.journey.number, {})).journey = event.journey;
      return;
    case 'JourneyStruck':
      return void delete (await index.edit('recorded', -event.number)).journey;
    case 'SessionStarted': {
      const { number, title } = event;
      const row = { number, title, at: entry.at, ...begun(state.today, entry) };
      // What was entered before any was played goes with the first.
      if ((await rowsOf(index, 'sessions')).every(({ past }) => past)) row.entries.first = 0;
      await index.edit('sessions', number, row);
      return void ((await dayIn(index, state.today)).sessions ??= []).push({ number, title });
    }
    case 'SessionRecorded': {
      const { number, title, day, undated, playedAt: at } = event;
      if (await sessionIn(index, number)) return;
      await index.edit('sessions', number, {
        number,
        title,
        at,
        past: true,
        undated,
        ...begun(day, entry),
      });
      if (!undated) ((await dayIn(index, day)).sessions ??= []).push({ number, title });
      return;
    }
    case 'SessionTitled': {
      if (!(await sessionIn(index, event.number))) return;
      const session = await index.edit('sessions', event.number);
      const { sessions = [] } = await dayIn(index, session.from);
      for (const each of [session, ...sessions]) {
        if (each.number === event.number) each.title = event.title;
      }
    }
  }
}

/** `state` is as it stood before the event. */
export async function markTold(index: PagedIndex, state: State, event: Event): Promise<void> {
  const { totals } = index.manifest;
  for (const telling of tellingsOf(event, state)) {
    const day = state.today;
    totals.tellings = (totals.tellings ?? 0) + 1;
    const setting = await settingOf(index, state, { day });
    await index.edit('tellings', totals.tellings, { ...telling, day, ...setting });
    ((await dayIn(index, day)).tellings ??= []).push(telling);
  }
}

function begun(day: number, { n }: Entry): Omit<Session, 'number'> {
  return { from: day, to: day, entries: { first: n, last: n }, miles: 0, encounters: 0 };
}

/** Numbers can be skipped, so not every one has a game session. */
async function sessionIn(index: PagedIndex, number: number): Promise<Session | undefined> {
  return (await rowsOf(index, 'sessions', number, number)).find((each) => each.number === number);
}

async function settingOf(
  index: PagedIndex,
  state: State,
  { day, session }: Pick<Of<Event, 'NoteWritten'>, 'day' | 'session'>,
): Promise<Pick<NoteRow, 'where' | 'session' | 'undated'>> {
  if (session !== undefined) {
    const row = await sessionIn(index, session);
    return { session, undated: row?.undated && row.from === day };
  }
  if (day !== state.today) {
    const { road } = await dayIn(index, day);
    return { where: road && [road.name, ...road.legs.slice(-1)] };
  }
  return {
    where: onJourney(state)
      ? [state.journey.name, ruleSet(state.journey.rules).diary.place(state)]
      : undefined,
    session: state.session.open ? state.session.number : undefined,
  };
}
