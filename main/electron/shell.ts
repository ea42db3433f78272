import { app, BrowserWindow, dialog, Menu, protocol, session } from 'electron';
import { messageOf } from '../../src/base/refusal';
import { openHost } from '../host/host';
import { dataFolder } from '../host/paths';
import { APP_ADDRESS, confinePage, confineSession, SCHEME, WINDOW } from './confine';
import { WINDOW_LOADED } from './loaded';
import { menuTemplate } from './menu';
import { prepareProfile } from './profile';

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

/** Never resolves, since there is to be no second try. */
function leave(reason: string): Promise<void> {
  console.log(`Waylog is already open. ${reason}`);
  app.exit(0);
  return new Promise(() => {});
}

function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

async function openWindow(home: string, whenBusy: typeof askToRetry): Promise<void> {
  const raisePlayers = (): void => {
    for (const other of BrowserWindow.getAllWindows()) if (other !== window) raise(other);
  };
  const host = await openHost(home, whenBusy, raisePlayers, async (title) => {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      title,
      message: title,
      properties: ['openDirectory', 'createDirectory'],
    });
    return canceled ? undefined : filePaths[0];
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit(0));
  });
  protocol.handle(SCHEME, host.handle);
  confineSession(session.defaultSession);
  // Left alone, the dialog is titled with the file's blob: address.
  session.defaultSession.on('will-download', (_event, item) =>
    item.setSaveDialogOptions({ title: `Save ${item.getFilename()}` }),
  );
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform)));

  const window: BrowserWindow = new BrowserWindow(WINDOW);
  // The players' window has nothing to show without the DM's.
  window.on('closed', () => app.quit());
  app.on('second-instance', () => raise(window));
  await window.loadURL(APP_ADDRESS).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
  console.log(WINDOW_LOADED);
}

function fail(error: unknown): void {
  const reason = messageOf(error);
  console.error(reason);
  // Started from an icon, there is no terminal to read and no browser mode to fall back on.
  if (app.isPackaged) dialog.showErrorBox('Waylog could not start', reason);
  app.exit(1);
}

export async function startShell(): Promise<void> {
  const home = dataFolder();
  try {
    app.setPath('userData', await prepareProfile(home, app.getPath('appData')));
  } catch (error) {
    return fail(error);
  }
  // This brings a first instance forward. It also fails where no such lock can be made, as on a
  // drive without symbolic links, so only the data folder's lock says whether Waylog is open.
  const whenBusy = app.requestSingleInstanceLock() ? askToRetry : leave;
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
    .then(() => openWindow(home, whenBusy))
    .catch(fail);
}
