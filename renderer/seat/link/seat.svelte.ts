import type { Proposal } from '../../../src/projections/seats/proposal';
import { screenAfter, type SeatScreen, type TableReply } from '../../../src/projections/seats/wire';
import { isShutOut, pause, Refused, request } from './request';

const KEY = 'seat';
const RETRY_MS = 1_000;
/** Longer than the host keeps a poll. A connection that died in a pocket says nothing by itself. */
const SILENCE_MS = 35_000;
const TRIES = 3;

let token = $state(localStorage.getItem(KEY));
let screen = $state.raw<SeatScreen>();
let reachable = $state(true);
let ended = $state(false);
let poll: AbortController | undefined;

function keepToken(next: string | null): void {
  if (next) localStorage.setItem(KEY, next);
  else localStorage.removeItem(KEY);
  [token, screen] = [next, undefined];
  poll?.abort();
}

async function follow(mine: string): Promise<void> {
  for (let known = ''; token === mine;) {
    const asking = (poll = new AbortController());
    const timer = setTimeout(() => asking.abort(), SILENCE_MS);
    try {
      const news = await (
        await request(`screen?known=${known}`, mine, undefined, asking.signal)
      ).json();
      if (token === mine)
        [screen, known, reachable] = [screenAfter(screen, news.screen), news.tag, true];
    } catch (error) {
      known = '';
      if (token !== mine || asking.signal.aborted) continue;
      reachable = isShutOut(error);
      if (reachable) {
        // One from another evening goes without a word.
        ended = screen !== undefined;
        keepToken(null);
      } else await pause(RETRY_MS);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** This phone's seat, which it keeps through a reload, a locked screen and a restart of Waylog. */
export const seat = {
  get token(): string | null {
    return token;
  },
  get screen(): SeatScreen | undefined {
    return screen;
  },
  get reachable(): boolean {
    return reachable;
  },
  /** Whether the DM has just taken it away, or closed the table. */
  get ended(): boolean {
    return ended;
  },
  async ask(invitation: string, who: string): Promise<void> {
    const given: { token: string } = await (await request('join', invitation, { who })).json();
    ended = false;
    keepToken(given.token);
    void follow(given.token);
  },
  async leave(): Promise<void> {
    const mine = token ?? '';
    keepToken(null);
    await request('leave', mine, {}).catch(() => {});
  },
};

/** Sends again under the same id if the answer is lost on the way, which is never taken twice. */
export async function propose(proposal: Proposal): Promise<TableReply> {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  for (let tried = 1; ; tried++) {
    try {
      return await (await request('propose', token ?? '', { id, proposal })).json();
    } catch (error) {
      const status = error instanceof Refused ? error.status : 0;
      if (status === 409) return {};
      if (status !== 0 || tried === TRIES) throw error;
      await pause(RETRY_MS);
    }
  }
}

const kept = localStorage.getItem(KEY);
if (kept) void follow(kept);
for (const name of ['visibilitychange', 'online', 'offline'])
  addEventListener(name, () => poll?.abort());
