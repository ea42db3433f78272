import type { PlayersView } from '../../../src/projections/players/view';
import type { MapPicture } from './map-picture';

type Message =
  /** From the DM's window as it opens, to any players' window that was there first. */
  | { kind: 'calling' }
  /** From a players' window. It is the only message that the DM's window heeds. */
  | { kind: 'watching'; from: string }
  /** Null while no campaign is open. */
  | { kind: 'showing'; from: string; view: PlayersView | null }
  | { kind: 'picture'; picture: MapPicture }
  /** The pictures of the people and places that are showing, as addresses by their hashes. */
  | { kind: 'portraits'; sources: Record<string, string> };

/** Joins the channel between the windows, and gives the means to send on it. */
export function joinChannel(hear: (message: Message) => void): (message: Message) => void {
  const channel = new BroadcastChannel('waylog-players');
  channel.onmessage = ({ data }: MessageEvent<Message>) => hear(data);
  return (message) => channel.postMessage(message);
}

/**
 * Gives this window a name, and holds a lock of that name. The browser lets go of it however the
 * window ends, even in a crash, so the other side needs neither a goodbye nor a heartbeat.
 */
export function takeName(): Promise<string> {
  const name = `window-${crypto.randomUUID()}`;
  return new Promise((resolve) => {
    void navigator.locks.request(name, () => {
      resolve(name);
      return new Promise<void>(() => {});
    });
  });
}

export function whenGone(name: string, then: () => void): void {
  void navigator.locks.request(name, then);
}
