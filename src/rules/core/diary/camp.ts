import { counted, listed } from '../../../base/phrases';
import { ofKind } from '../../../engine/diary/diary';
import { recovery } from '../../../engine/diary/exhaustion-words';
import { amounts, spelt, was, type Pen, type Said } from '../../../engine/diary/pen';
import type { CoreTravelFact } from './facts';

type Day = readonly CoreTravelFact[];

/** Each Forager's finds, over however many days there are. */
export function hauls(pen: Pen, day: Day): string | null {
  const found = new Map<string, number>();
  for (const { who, rations } of ofKind(day, 'haul'))
    found.set(who, (found.get(who) ?? 0) + rations);
  const each = [...found].map(([who, count]) => ({ who, count }));
  const [only, other] = each;
  if (!only) return null;
  if (other) return amounts(pen, each, pen.vary('hauls', ['foraged', 'found']), 'ration');
  const [who, haul] = [pen.name(only.who), counted(only.count, 'ration')];
  return pen.vary('haul', [
    `${who} foraged ${haul}`,
    `${who} found ${haul} along the way`,
    `${who} brought in ${haul}`,
    `${who}’s foraging was worth ${haul}`,
  ]);
}

export function supper(
  pen: Pen,
  { hungry, last }: Extract<CoreTravelFact, { kind: 'supper' }>,
  day: Day,
): Said {
  const days = Object.values(hungry);
  const running = Math.min(...days);
  const names = pen.names(Object.keys(hungry));
  // A party that lives from hand to mouth does not run out anew each night.
  const found = ofKind(day, 'haul').reduce((sum, { rations }) => sum + rations, 0);
  return [
    last > found && 'the last of the rations were eaten',
    days.length > 0 &&
      (running > 1
        ? pen.vary('still unfed', [
            `${names} had now gone ${spelt(running, 'day')} without food`,
            `that made ${spelt(running, 'day')} without a meal for ${names}`,
          ])
        : `${names} went without food`),
  ];
}

/** What the night's rest put right. */
export function morning(pen: Pen, day: Day): Said {
  const healed = pen.names(ofKind(day, 'healed').map(({ who }) => who));
  const mended = [healed && `${was(healed)} healed`, recovery(pen, ofKind(day, 'eased'))];
  const told = listed(mended.filter((each): each is string => !!each));
  return told !== '' && `${pen.vary('morning', ['by morning', 'at daybreak'])} ${told}`;
}
