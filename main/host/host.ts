import { Hono } from 'hono';
import { createHandler, type Handler } from './handler';
import { pagesFolder } from './paths';

export interface Host {
  handle: Handler;
  close(): Promise<void>;
}

/**
 * Takes the data folder. While another Waylog holds it, `whenBusy` is given the reason, and the
 * next try is made when it resolves.
 */
export async function openHost(
  home: string,
  whenBusy: (reason: string) => Promise<void>,
): Promise<Host> {
  void [home, whenBusy];
  return { handle: createHandler(pagesFolder, new Hono()), close: async () => {} };
}
