import type { PlayersView } from '../../src/projections/players/view';
import { joinChannel, takeName, whenGone } from '../parts/players/channel';

interface Watching {
  /** Null while no campaign is open, and undefined while there is no DM's window. */
  readonly view: PlayersView | null | undefined;
  /** The address of the latest picture of the map. */
  readonly picture: string | undefined;
  readonly portraits: Record<string, string>;
}

/** The players' side: what the DM's window last showed, for as long as that window is there. */
export function watchDm(): Watching {
  let shown = $state.raw<{ from: string; view: PlayersView | null }>();
  let picture = $state<string>();
  let portraits = $state.raw<Record<string, string>>({});
  const named = takeName();

  const send = joinChannel((message) => {
    if (message.kind === 'calling') void ask();
    if (message.kind === 'picture')
      picture = `data:${message.picture.mime};base64,${message.picture.data}`;
    if (message.kind === 'portraits') portraits = message.sources;
    if (message.kind !== 'showing') return;
    if (!message.view?.map?.picture) picture = undefined;
    const { from } = message;
    // Another window may have taken over by the time that this one goes.
    if (from !== shown?.from) whenGone(from, () => shown?.from === from && (shown = undefined));
    shown = message;
  });

  async function ask(): Promise<void> {
    send({ kind: 'watching', from: await named });
  }

  void ask();
  return {
    get view() {
      return shown?.view;
    },
    get portraits() {
      return portraits;
    },
    get picture() {
      return picture;
    },
  };
}
