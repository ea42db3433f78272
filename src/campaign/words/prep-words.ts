import { counted, stopped } from '../../base/phrases';
import type { State } from '../../engine/state/state';
import { dateText } from '../../model/calendar/reckoning';
import type { PrepEvent } from '../../model/prep/messages';
import type { Draw } from '../../model/tables/draw';
import { plainText } from '../../model/world/mentions';

/** A row as the DM reads it. */
export function drawWords({ text, secret }: Pick<Draw, 'text' | 'secret'>): string {
  return secret ? `${text} (for the DM: ${secret})` : text;
}

export function prepWords(
  event: PrepEvent,
  naming: Pick<State, 'party' | 'pages' | 'reckoning'>,
): string | null {
  switch (event.type) {
    case 'PreparedSaved':
      return `The prepared event “${event.prepared.title}” is saved.`;
    case 'PreparedRemoved':
      return `The prepared event “${event.title}” is removed.`;
    case 'PreparedMet':
      return `${counted(event.ids.length, 'prepared event comes', 'prepared events come')} up.`;
    case 'PreparedPostponed':
      return `“${event.title}” is postponed to ${dateText(naming.reckoning, event.until)}.`;
    case 'PreparedSkipped':
      return `“${event.title}” is skipped.`;
    case 'PreparedRun': {
      const { title, drawn } = event;
      const rolled = drawn ? ` ${stopped(`Rolled from ${drawn.table}: ${drawWords(drawn)}`)}` : '';
      return `“${title}” is run.${rolled}`;
    }
    case 'SceneEnded':
      return `“${event.title}” is over.`;
    case 'PassingStopped':
      return 'No more days pass.';
    case 'PlaceReached':
      return stopped(`The party reaches ${event.name}`);
    case 'OffersTaken':
      return stopped(
        event.nights > 0
          ? `The party stays ${counted(event.nights, 'night')} at ${event.name}`
          : `The party is done at ${event.name}`,
      );
    case 'Reworded':
      return event.told.text
        ? stopped(`What the players are told is reworded: ${plainText(event.told, naming)}`)
        : 'What the players are told is struck out.';
    case 'RowsUsed':
      return null;
  }
}
