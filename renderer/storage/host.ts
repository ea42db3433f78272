import type { Backup, Folder } from '../../src/log/copies/folder';

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, init).catch(() => {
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
  /** A file that was there is set aside first, and `aside` says where. */
  async write(id: string, stamp: string, body: string): Promise<{ stamp: string; aside?: string }> {
    const headers = { 'Waylog-Stamp': stamp };
    return (await ask(`campaigns/${id}`, { method: 'PUT', body, headers })).json();
  },
  async append(id: string, stamp: string, body: string): Promise<string> {
    const headers = { 'Waylog-Stamp': stamp };
    return stampIn(await ask(`campaigns/${id}/append`, { method: 'POST', body, headers }));
  },
  withdraw: (id: string, text: string): Promise<string> => post(`campaigns/${id}/withdraw`, text),
  setAside: (id: string, text: string): Promise<string> => post(`campaigns/${id}/set-aside`, text),

  backups: async (id: string): Promise<Backup[]> => (await ask(`campaigns/${id}/backups`)).json(),
  backUp: (id: string): Promise<string> => post(`campaigns/${id}/backups`),
  readBackup: async (id: string, at: number): Promise<string> =>
    (await ask(`campaigns/${id}/backups/${at}`)).text(),

  readStray: async (name: string): Promise<string> => (await ask(stray(name))).text(),
  setStrayAside: (name: string): Promise<string> => post(`${stray(name)}/set-aside`),

  raisePlayers: (): Promise<string> => post('players-window/raise'),
};
