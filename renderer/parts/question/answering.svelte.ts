import type { Choice, CommandInput } from '../../../src/campaign/vocabulary';
import type { Campaign } from '../../campaign/current.svelte';

type Topic = Choice['topic'];

const KEY = 'stop-at';
let stops = $state.raw((localStorage.getItem(KEY)?.split(',') ?? []) as Topic[]);

/** Whether the DM has asked "play on" to stop at a choice that it would otherwise settle itself. */
export function stopsAt(topic: Topic): boolean {
  return stops.includes(topic);
}

export function setStop(topic: Topic, stop: boolean): void {
  stops = stop ? [...stops, topic] : stops.filter((each) => each !== topic);
  localStorage.setItem(KEY, stops.join());
}

/** Gives the answers and, if `onward`, plays on from them, all as one undo step. */
export function sendAnswers(
  campaign: Campaign,
  commands: CommandInput[],
  onward: boolean,
): Promise<void> {
  return onward ? campaign.playOn(commands, stops) : campaign.give(...commands);
}
