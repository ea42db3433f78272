import { counted, midSentence, stopped } from '../../base/phrases';
import type { State } from '../../engine/state/state';
import { dateText, shortDateText } from '../../model/calendar/reckoning';
import { hexName } from '../../model/hex/hex';
import type { PrepEvent } from '../../model/prep/messages';
import type { PreparedPin } from '../../model/prep/prepared';
import type { Draw } from '../../model/tables/draw';
import { pageById } from '../../model/world/directory';
import { plainText } from '../../model/world/mentions';

/** A row as the DM reads it. */
export function drawWords({ text, secret }: Pick<Draw, 'text' | 'secret'>): string {
  return secret ? `${text} (for the DM: ${secret})` : text;
}

export function pinWords(pin: PreparedPin, state: Pick<State, 'pages' | 'reckoning'>): string {
  const named = 'journey' in pin && pin.journey && `“${pin.journey}”`;
  switch (pin.at) {
    case 'date':
      return pin.yearly
        ? `Every year on ${shortDateText(state.reckoning, pin.day)}`
        : `On ${dateText(state.reckoning, pin.day)}`;
    case 'day':
      return `On day ${pin.day} of ${named || 'a journey'}`;
    case 'mile':
      return `At mile ${pin.mile} of ${named || 'a journey'}`;
    case 'leg':
      return `At the start of ${midSentence(pin.leg)}${named ? `, on ${named}` : ''}`;
    case 'place': {
      const name = midSentence(pageById(state, pin.page)?.name ?? 'a place that is gone');
      return pin.everyVisit ? `On every visit to ${name}` : `At ${name}`;
    }
    case 'hex':
      return `${pin.everyVisit ? 'On every visit to' : 'In'} ${hexName(pin.hex)}`;
    case 'call':
      return 'When you call for it';
  }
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
      return stopped(`The party is at ${midSentence(event.name)}`);
    case 'OffersTaken':
      return stopped(
        event.nights > 0
          ? `The party stays ${counted(event.nights, 'night')} at ${midSentence(event.name)}`
          : `The party is done at ${midSentence(event.name)}`,
      );
    case 'Reworded':
      return event.told.text
        ? stopped(`What the players are told is reworded: ${plainText(event.told, naming)}`)
        : 'What the players are told is struck out.';
    case 'PlaceLeft':
    case 'RowsUsed':
      return null;
  }
}
