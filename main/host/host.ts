import { Hono } from 'hono';
import { refuse } from '../../src/base/refusal';
import { FolderBusy, openStore, type Store } from '../store/store';
import { tableOptions } from '../table/options';
import { tableRoutes } from '../table/routes';
import { createTable } from '../table/table';
import { vaultRoutes, type ChooseFolder } from '../vault/routes';
import { createHandler, handlerOf, type Handler } from './handler';
import { pagesFolder } from './paths';
import { seatPages } from './seat-pages';

export interface Host {
  handle: Handler;
  close(): Promise<void>;
}

type WhenBusy = (reason: string) => Promise<void>;

async function takeFolder(home: string, whenBusy: WhenBusy): Promise<Store> {
  for (;;) {
    try {
      return await openStore(home);
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) {
        refuse(
          `Waylog cannot keep campaigns in ${home} (${error.message}). Set WAYLOG_HOME to a folder that you can write to.`,
        );
      }
      if (!(error instanceof FolderBusy)) throw error;
      await whenBusy(error.message);
    }
  }
}

/**
 * While another Waylog holds the data folder, `whenBusy` is given the reason, and the next try is
 * made when it resolves. `raisePlayers` is for a shell in which a page cannot raise a window itself,
 * and `chooseFolder` for one that has the system's dialogs.
 */
export async function openHost(
  home: string,
  whenBusy: WhenBusy,
  raisePlayers?: () => void,
  chooseFolder?: ChooseFolder,
): Promise<Host> {
  const table = createTable(home, tableOptions(process.env), (seats) =>
    handlerOf(seatPages(pagesFolder), seats),
  );
  const store = await takeFolder(home, whenBusy);
  const api = new Hono();
  api.post('/players-window/raise', (c) => {
    raisePlayers?.();
    return c.body(null, 204);
  });
  api.route('/table', tableRoutes(table));
  api.route('/vaults', vaultRoutes(home, chooseFolder));
  api.route('/', store.routes);
  return {
    handle: createHandler(pagesFolder, api),
    close: () => table.putAway().finally(() => store.close()),
  };
}
