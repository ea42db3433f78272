import type { Backup, Folder, Space } from '../../../src/log/copies/folder';
import type { Vault, VaultReport } from '../../../src/projections/vault/vault';

export async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error('Waylog is no longer running behind this window. Start it again.');
  });
  if (response.ok) return response;
  if (response.status === 401 || response.status === 403) {
    throw new Error('Waylog has been restarted. Open the address that it has just printed.');
  }
  throw new Error(await response.text());
}

async function post(path: string, body = ''): Promise<string> {
  return (await ask(path, { method: 'POST', body })).text();
}

const stampIn = ({ headers }: Response): string => headers.get('Waylog-Stamp') ?? '';

const stray = (name: string): string => `strays/${encodeURIComponent(name)}`;

/** The data folder, by way of the host. A write names the stamp that it expects the file to have. */
export const host = {
  folder: async (): Promise<Folder> => (await ask('folder')).json(),
  /** Whether the folder with this id is still at `path`, and is not this one. */
  isAnotherFolder: async (path: string, id: string): Promise<boolean> =>
    JSON.parse(await post(`folders/${id}/elsewhere`, path)),

  async read(id: string): Promise<{ text: string; stamp: string }> {
    const response = await ask(`campaigns/${id}`);
    return { text: await response.text(), stamp: stampIn(response) };
  },
  size: async (id: string): Promise<number> => (await ask(`campaigns/${id}/size`)).json(),
  /** A file that was there is set aside first, and `aside` says where. */
  async write(id: string, stamp: string, body: string): Promise<{ stamp: string; aside?: string }> {
    const headers = { 'Waylog-Stamp': stamp };
    return (await ask(`campaigns/${id}`, { method: 'PUT', body, headers })).json();
  },
  /** `backupFault` says why the hour's backup could not be made. */
  async append(
    id: string,
    stamp: string,
    body: string,
  ): Promise<{ stamp: string; backupFault: string }> {
    const headers = { 'Waylog-Stamp': stamp };
    const response = await ask(`campaigns/${id}/append`, { method: 'POST', body, headers });
    const backupFault = decodeURIComponent(response.headers.get('Waylog-Backup-Fault') ?? '');
    return { stamp: stampIn(response), backupFault };
  },
  withdraw: (id: string, text: string): Promise<string> => post(`campaigns/${id}/withdraw`, text),
  setAside: (id: string, text: string): Promise<string> => post(`campaigns/${id}/set-aside`, text),

  backups: async (id: string): Promise<Backup[]> => (await ask(`campaigns/${id}/backups`)).json(),
  backUp: (id: string): Promise<string> => post(`campaigns/${id}/backups`),
  readBackup: async (id: string, at: number): Promise<string> =>
    (await ask(`campaigns/${id}/backups/${at}`)).text(),

  /** A backup's text, with the pictures that the campaign's backups here can give it. */
  withPictures: (id: string, text: string): Promise<string> =>
    post(`campaigns/${id}/with-pictures`, text),

  space: async (): Promise<Space> => (await ask('space')).json(),
  emptySetAside: (names: string[]): Promise<string> => post('set-aside/empty', names.join('\0')),
  /** Erases a campaign. A file without this stamp is set aside instead, and `aside` says where. */
  async empty(id: string, stamp: string): Promise<{ aside?: string }> {
    const headers = { 'Waylog-Stamp': stamp };
    return (await ask(`campaigns/${id}/empty`, { method: 'POST', headers })).json();
  },

  readStray: async (name: string): Promise<string> => (await ask(stray(name))).text(),
  setStrayAside: (name: string): Promise<string> => post(`${stray(name)}/set-aside`),

  vaultFolder: async (
    id: string,
    audience: string,
  ): Promise<{ folder: string | null; canChoose: boolean }> =>
    (await ask(`vaults/${id}/${audience}`)).json(),
  /** `anew` forgoes the remembered folder. Null if the DM was asked for one, and cancelled. */
  writeVault: async (
    vault: Vault,
    anew: boolean,
  ): Promise<(VaultReport & { folder: string }) | null> =>
    JSON.parse(await post(anew ? 'vaults?anew' : 'vaults', JSON.stringify(vault))),

  raisePlayers: (): Promise<string> => post('players-window/raise'),
};
