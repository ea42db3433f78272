import { oneLine } from '../../engine/diary/pen';
import type { State } from '../../engine/state/state';
import { markdownOf } from '../journal/markdown/markdown';
import { typesetter } from '../journal/markdown/tree';
import { awaitedRoll, playersRolls } from './awaited';

/** The open rolls as a message for Discord, which tells no more than the players' window. */
export function callForRolls(state: State): string | undefined {
  const lines = playersRolls(state).map((roll) => {
    const { name, title, terms, count, sides } = awaitedRoll(roll, state);
    const how = [`${count}d${sides}`, ...terms].join(', ');
    return oneLine(`${name}: ${title} (${how})`);
  });
  const set = typesetter(false);
  return lines.length > 0
    ? markdownOf([set.emphasised('Roll, please:'), set.list(lines)], 'discord')
    : undefined;
}
