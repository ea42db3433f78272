/**
 * A stand-in for the `electron` module. It records how the shell wires Electron up, and shows
 * nothing about how the real one behaves.
 */
import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

export function standInElectron(appData: string) {
  const { promise: ready, resolve: becomeReady } = deferred();
  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    whenReady: () => ready,
    requestSingleInstanceLock: vi.fn(() => true),
    getPath: (_name: 'appData') => appData,
    setPath: vi.fn(),
    enableSandbox: vi.fn(),
    quit: vi.fn(),
    exit: vi.fn(),
  });
  const windows: BrowserWindow[] = [];
  const loadURL = vi.fn(async (_address: string) => {});

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => windows;
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: vi.fn(),
      executeJavaScript: vi.fn(),
      undo: vi.fn(),
      redo: vi.fn(),
    });
    loadURL = loadURL;
    isMinimized = () => true;
    isDestroyed = () => false;
    restore = vi.fn();
    show = vi.fn();
    focus = vi.fn();

    constructor(readonly options: { webPreferences: object }) {
      super();
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }
  }

  return {
    becomeReady,
    windows,
    loadURL,
    app,
    BrowserWindow,
    dialog: { showMessageBox: vi.fn(), showErrorBox: vi.fn(), showOpenDialog: vi.fn() },
    Menu: { buildFromTemplate: vi.fn(), setApplicationMenu: vi.fn() },
    protocol: { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() },
    shell: { openExternal: vi.fn(async (_address: string) => {}) },
    session: {
      defaultSession: Object.assign(new EventEmitter(), {
        setPermissionRequestHandler: vi.fn(),
        setPermissionCheckHandler: vi.fn(),
        setSpellCheckerEnabled: vi.fn(),
        webRequest: { onBeforeRequest: vi.fn() },
      }),
    },
  };
}

function deferred() {
  let resolve = () => {};
  const promise = new Promise<void>((done) => (resolve = done));
  return { promise, resolve };
}
