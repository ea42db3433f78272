import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openStore } from '../store/store';
import { WINDOW_LOADED } from './loaded';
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
  electron = standInElectron();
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
  it('sets the profile, sandbox and scheme before the app is ready, without waiting for it', async () => {
    await import('./main');
    const { app, protocol } = electron;
    expect(app.setPath).toHaveBeenCalledWith('userData', join(home, '.window'));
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
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    await import('./main');
    expect(electron.app.exit).toHaveBeenCalledWith(0);
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('already open'));
    expect(electron.protocol.registerSchemesAsPrivileged).not.toHaveBeenCalled();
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
