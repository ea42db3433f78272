import type { PlayersView } from '../../src/projections/players/view';
import { joinChannel, takeName, whenGone } from '../parts/players/channel';

interface Watching {
  /** Null while no campaign is open, and undefined while there is no DM's window. */
  readonly view: PlayersView | null | undefined;
}

/** The players' side: what the DM's window last showed, for as long as that window is there. */
export function watchDm(): Watching {
  let shown = $state.raw<{ from: string; view: PlayersView | null }>();
  const named = takeName();

  const send = joinChannel((message) => {
    if (message.kind === 'calling') void ask();
    if (message.kind !== 'showing') return;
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
  };
}
