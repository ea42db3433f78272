import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, Menu, protocol, session } from 'electron';
import { openHost } from '../host/host';
import { dataFolder } from '../host/paths';
import { APP_ADDRESS, confinePage, confineSession, SCHEME, WINDOW } from './confine';
import { WINDOW_LOADED } from './loaded';

async function askToRetry(reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox({
    type: 'info',
    message: 'Waylog is waiting for its data folder.',
    detail: reason,
    buttons: ['Try again', 'Quit'],
    cancelId: 1,
  });
  if (response === 1) app.exit(0);
}

async function openWindow(home: string): Promise<void> {
  const host = await openHost(home, askToRetry);
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit(0));
  });
  protocol.handle(SCHEME, host.handle);
  confineSession(session.defaultSession);
  // Electron's own menu links to the web. macOS needs an Edit menu for copy and paste to work.
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      { role: 'viewMenu' },
      { role: 'windowMenu' },
    ]),
  );

  const window = new BrowserWindow(WINDOW);
  // The players' window has nothing to show without the DM's.
  window.on('closed', () => app.quit());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  await window.loadURL(APP_ADDRESS).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
  console.log(WINDOW_LOADED);
}

function fail(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  console.error(reason);
  // Started from an icon, there is no terminal to read and no browser mode to fall back on.
  if (app.isPackaged) dialog.showErrorBox('Waylog could not start', reason);
  app.exit(1);
}

export function startShell(): void {
  const home = dataFolder();
  // IndexedDB and the one-instance lock both live in the profile, so it follows the data folder.
  const profile = join(home, '.window');
  try {
    mkdirSync(profile, { recursive: true });
  } catch (error) {
    return fail(error);
  }
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    console.log(`Waylog is already open on ${home}, so that window has been brought forward.`);
    return app.exit(0);
  }
  app.enableSandbox();
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
  app.on('web-contents-created', (_event, contents) => confinePage(contents));
  // Awaiting this at the top level of a module would deadlock.
  app
    .whenReady()
    .then(() => openWindow(home))
    .catch(fail);
}
