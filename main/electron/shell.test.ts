import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openStore } from '../store/store';
import { WINDOW_LOADED } from './loaded';
import { menuTemplate } from './menu';
import { standInElectron } from './testing/stand-in-electron';

let scratch: string;
let home: string;
let electron: ReturnType<typeof standInElectron>;

const until = (check: () => void) => vi.waitFor(check, { timeout: 30_000 });

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'waylog-shell-'));
  home = join(scratch, 'data');
  const pagesFolder = join(scratch, 'pages');
  mkdirSync(pagesFolder);
  writeFileSync(join(pagesFolder, 'index.html'), '<title>Waylog</title>');
  electron = standInElectron(join(scratch, 'app-data'));
  vi.stubEnv('WAYLOG_PROFILE', undefined);
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.doMock('../host/paths', () => ({
    packageFolder: scratch,
    pagesFolder,
    dataFolder: () => home,
  }));
  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(async () => {
  if (electron.app.listenerCount('will-quit') > 0) await quit();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

async function opened() {
  await import('./main');
  electron.becomeReady();
  await until(() => expect(console.log).toHaveBeenCalledWith(WINDOW_LOADED));
  return electron.windows[0];
}

async function quit() {
  electron.app.emit('will-quit', { preventDefault() {} });
  await until(() => expect(electron.app.exit).toHaveBeenCalledWith(0));
}

describe('the shell, against a stand-in for Electron', () => {
  it('takes a vault’s folder from the system’s dialog', async () => {
    const window = await opened();
    const folder = join(scratch, 'notes');
    electron.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [folder] });
    const campaign = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';
    const body = JSON.stringify({
      campaign,
      name: 'Road',
      audience: 'dm',
      pages: [],
      pictures: [],
    });
    const [[, handle]] = electron.protocol.handle.mock.calls;
    const response = await handle(new Request('app://waylog/api/vaults', { method: 'POST', body }));
    expect(await response.json()).toMatchObject({ folder });
    expect(electron.dialog.showOpenDialog.mock.calls[0][0]).toBe(window);
  });

  it('opens a table where it is told to, only while it is open, and shuts it on quitting', async () => {
    vi.stubEnv('WAYLOG_TABLE_HOST', '127.0.0.1');
    vi.stubEnv('WAYLOG_TABLE_PORT', '0');
    writeFileSync(join(scratch, 'pages', 'seat.html'), 'Your seat');
    writeFileSync(join(scratch, 'pages', 'manifest.json'), '{"seat.html":{"file":"seat.js"}}');
    await opened();
    const [[, handle]] = electron.protocol.handle.mock.calls;
    const address = 'app://waylog/api/table/3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11/open';
    const open = async (body) =>
      (await handle(new Request(address, { method: 'POST', body }))).json();
    expect(await open('resuming')).toBeNull();
    const { link } = await open('');
    expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#/);
    expect(await (await fetch(link)).text()).toBe('Your seat');
    await quit();
    await expect(fetch(link)).rejects.toThrow();
  });

  it('sets the profile, sandbox and scheme before the app is ready, without waiting for it', async () => {
    await import('./main');
    const { app, protocol } = electron;
    expect(app.setPath).toHaveBeenCalledWith(
      'userData',
      expect.stringContaining(join(scratch, 'app-data', 'Waylog', 'profiles')),
    );
    expect(app.setPath).toHaveBeenCalledBefore(app.requestSingleInstanceLock);
    expect(app.enableSandbox).toHaveBeenCalled();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledWith([
      {
        scheme: 'app',
        privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
      },
    ]);
    expect(electron.windows).toEqual([]);
  });

  it('opens an isolated window on the page that its handler serves', async () => {
    const { options } = await opened();
    expect(options.webPreferences).toEqual({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      backgroundThrottling: false,
    });
    const [scheme, handle] = electron.protocol.handle.mock.calls[0];
    const response = await handle(new Request(electron.loadURL.mock.calls[0][0]));
    expect([scheme, await response.text()]).toEqual(['app', '<title>Waylog</title>']);
  });

  it.each(['will-frame-navigate', 'will-redirect'])(
    'stays on our own pages at %s',
    async (event) => {
      const { webContents } = await opened();
      const goes = (url: string) => {
        const preventDefault = vi.fn();
        webContents.emit(event, { url, preventDefault });
        return preventDefault.mock.calls.length === 0;
      };
      const foreign = [
        'https://waylog/',
        'app://other/',
        'app://waylog.test/',
        'file:///a',
        'data:,',
        '',
      ];
      expect(foreign.filter(goes)).toEqual([]);
      expect(goes('app://waylog/#/party')).toBe(true);
    },
  );

  it("opens the players' window, just as isolated, and no other", async () => {
    const { webContents, options } = await opened();
    const [decide] = webContents.setWindowOpenHandler.mock.calls[0];
    expect(decide({ url: 'app://waylog/players.html#abc' })).toEqual({
      action: 'allow',
      overrideBrowserWindowOptions: options,
      outlivesOpener: true,
    });
    for (const url of ['app://waylog/', 'https://waylog/players.html', 'about:blank']) {
      expect(decide({ url })).toEqual({ action: 'deny' });
    }
  });

  it('hands a link to the web to the user’s browser, and nothing else', async () => {
    const { webContents } = await opened();
    const [decide] = webContents.setWindowOpenHandler.mock.calls[0];
    for (const url of ['https://inn.test/a', 'file:///a', 'smb://inn.test/a', 'app://waylog/']) {
      expect(decide({ url })).toEqual({ action: 'deny' });
    }
    expect(electron.shell.openExternal).toHaveBeenCalledExactlyOnceWith('https://inn.test/a');
  });

  it.each([
    ['clipboard-sanitized-write', 'app://waylog/', true],
    ['fullscreen', 'app://waylog', true],
    ['clipboard-sanitized-write', 'https://waylog.test/', false],
    ['clipboard-read', 'app://waylog/', false],
    ['media', 'app://waylog/', false],
    ['openExternal', 'app://waylog/', false],
  ])('answers %s for %s with %s in both handlers', async (permission, requestingUrl, allowed) => {
    await opened();
    const { setPermissionCheckHandler, setPermissionRequestHandler } =
      electron.session.defaultSession;
    const answer = vi.fn();
    setPermissionRequestHandler.mock.calls[0][0](null, permission, answer, { requestingUrl });
    expect(answer).toHaveBeenCalledExactlyOnceWith(allowed);
    expect(setPermissionCheckHandler.mock.calls[0][0](null, permission, requestingUrl)).toBe(
      allowed,
    );
  });

  it('cancels every request to the network', async () => {
    await opened();
    const [{ urls }, decide] =
      electron.session.defaultSession.webRequest.onBeforeRequest.mock.calls[0];
    const answer = vi.fn();
    decide({}, answer);
    expect(urls).toEqual(['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']);
    expect(answer).toHaveBeenCalledWith({ cancel: true });
  });

  it('leaves at once if it is the second instance', async () => {
    const first = await openStore(home);
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    await import('./main');
    electron.becomeReady();
    await until(() => expect(electron.app.exit).toHaveBeenCalledWith(0));
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('already open'));
    expect(electron.windows).toEqual([]);
    expect(electron.dialog.showMessageBox).not.toHaveBeenCalled();
    await first.close();
  });

  it('opens where Electron cannot make its lock, if nobody holds the folder', async () => {
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    await opened();
    expect(console.log).not.toHaveBeenCalledWith(expect.stringContaining('already open'));
    await expect(openStore(home)).rejects.toThrow(home);
  });

  it("raises the players' window when the page asks", async () => {
    const dm = await opened();
    const players = new electron.BrowserWindow(dm.options);
    const [, handle] = electron.protocol.handle.mock.calls[0];
    await handle(new Request('app://waylog/api/players-window/raise', { method: 'POST' }));
    expect(players.restore).toHaveBeenCalledBefore(players.focus);
    expect(players.show).toHaveBeenCalled();
    expect(dm.focus).not.toHaveBeenCalled();
  });

  it("titles the save dialog with the file's name", async () => {
    await opened();
    const item = { getFilename: () => 'Moor.jsonl', setSaveDialogOptions: vi.fn() };
    electron.session.defaultSession.emit('will-download', {}, item);
    expect(item.setSaveDialogOptions).toHaveBeenCalledWith({ title: 'Save Moor.jsonl' });
  });

  it('has the File menu on macOS too, which is where ⌘W is', () => {
    const [first, second] = menuTemplate('darwin');
    expect([first.role, second.role]).toEqual(['appMenu', 'fileMenu']);
  });

  it.each(['undo', 'redo'])('offers %s to the page, and then to the typing', async (way) => {
    const window = await opened();
    const { webContents } = window;
    const [template] = electron.Menu.buildFromTemplate.mock.calls[0];
    const item = template.flatMap(({ submenu = [] }) => submenu).find(({ id }) => id === way);
    webContents.executeJavaScript.mockResolvedValueOnce(false).mockResolvedValueOnce(true);
    await item.click(item, window);
    expect(webContents[way]).not.toHaveBeenCalled();
    await item.click(item, window);
    expect(webContents[way]).toHaveBeenCalledOnce();
  });

  it('comes forward for a second instance, and quits when its window closes', async () => {
    const window = await opened();
    electron.app.emit('second-instance');
    expect(window.restore).toHaveBeenCalledBefore(window.focus);
    window.emit('closed');
    expect(electron.app.quit).toHaveBeenCalled();
  });

  it('says who holds the data folder, and opens once it is free', async () => {
    const holder = await openStore(home);
    electron.dialog.showMessageBox.mockImplementation(async () => {
      await holder.close();
      return { response: 0 };
    });
    await opened();
    expect(electron.dialog.showMessageBox).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ detail: expect.stringContaining(String(process.pid)) }),
    );
  });

  it('holds the data folder until it quits', async () => {
    await opened();
    await expect(openStore(home)).rejects.toThrow(home);
    await quit();
    await (await openStore(home)).close();
  });

  it('exits with an error, and never reports its window, if the page does not load', async () => {
    electron.loadURL.mockRejectedValue(new Error('ERR_FAILED'));
    await import('./main');
    electron.becomeReady();
    await until(() => expect(electron.app.exit).toHaveBeenCalledWith(1));
    expect(console.error).toHaveBeenCalledWith('ERR_FAILED');
    expect(console.log).not.toHaveBeenCalled();
  });
});

describe('the profile', () => {
  async function profile() {
    vi.resetModules();
    await import('./main');
    return electron.app.setPath.mock.lastCall[1];
  }
  const former = () => join(home, '.window');
  const kept = (folder) => readFileSync(join(folder, 'IndexedDB', 'log'), 'utf8');
  function keep(folder, text) {
    mkdirSync(join(folder, 'IndexedDB'), { recursive: true });
    writeFileSync(join(folder, 'IndexedDB', 'log'), text);
  }

  it('outlives the loss of the whole data folder, and is not another folder’s', async () => {
    await (await openStore(home)).close();
    keep(await profile(), 'play');
    rmSync(home, { recursive: true });
    expect(kept(await profile())).toBe('play');
    home = join(scratch, 'other');
    expect(readdirSync(await profile())).toEqual([]);
  });

  it('is brought along from release 1, without its stale lock', async () => {
    keep(former(), 'play');
    writeFileSync(join(former(), 'SingletonLock'), '');
    const moved = await profile();
    expect(moved).not.toContain(home);
    expect([kept(moved), readdirSync(moved)]).toEqual(['play', ['IndexedDB']]);
    expect(existsSync(former())).toBe(false);
  });

  it('is never replaced by one that came with another computer’s folder', async () => {
    keep(await profile(), 'ours');
    keep(former(), 'theirs');
    expect([kept(await profile()), kept(former())]).toEqual(['ours', 'theirs']);
  });

  it('is not moved from under a running Waylog, but at the next launch', async () => {
    keep(former(), 'play');
    const running = await openStore(home);
    expect(await profile()).toBe(former());
    await running.close();
    expect(kept(await profile())).toBe('play');
    expect(existsSync(former())).toBe(false);
  });

  it('is used where it is if it cannot be moved, and says why', async () => {
    keep(former(), 'play');
    writeFileSync(join(scratch, 'app-data'), '');
    expect(await profile()).toBe(former());
    expect(kept(former())).toBe('play');
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('could not finish moving'));
  });
});
