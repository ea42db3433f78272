import { join } from 'node:path';
import {
  shell,
  type BrowserWindowConstructorOptions,
  type Session,
  type WebContents,
} from 'electron';
import { isWebAddress } from '../../src/base/addresses';
import { packageFolder } from '../host/paths';

export const SCHEME = 'app';
const HOST = 'waylog';
export const APP_ADDRESS = `${SCHEME}://${HOST}/`;

/** Copying the journal, and filling a second screen with the players' window. */
const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

export const WINDOW: BrowserWindowConstructorOptions = {
  width: 1280,
  height: 720,
  useContentSize: true,
  minWidth: 640,
  minHeight: 400,
  autoHideMenuBar: true,
  icon: join(packageFolder, 'build', 'icon.png'),
  webPreferences: {
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    // The spelling checker downloads its dictionaries.
    spellcheck: false,
    // The DM's window answers the players' window and phones, also while it is covered.
    backgroundThrottling: false,
  },
};

/** The path of one of our own addresses. Origins will not do: Node gives this scheme "null". */
function ownPath(address: string): string | undefined {
  const url = URL.parse(address);
  return url?.protocol === `${SCHEME}:` && url.host === HOST ? url.pathname : undefined;
}

export function confinePage(contents: WebContents): void {
  const stayHome = (event: { url: string; preventDefault(): void }): void => {
    if (!ownPath(event.url)) event.preventDefault();
  };
  contents.on('will-frame-navigate', stayHome);
  contents.on('will-redirect', stayHome);
  contents.on('will-attach-webview', (event) => event.preventDefault());
  // Otherwise the players' window would go whenever the DM's page does, as in a crash.
  contents.setWindowOpenHandler(({ url }) => {
    if (isWebAddress(url)) shell.openExternal(url).catch(console.error);
    return ownPath(url) === '/players.html'
      ? { action: 'allow', overrideBrowserWindowOptions: WINDOW, outlivesOpener: true }
      : { action: 'deny' };
  });
}

export function confineSession(session: Session): void {
  const allowed = (permission: string, address: string): boolean =>
    PERMISSIONS.includes(permission) && ownPath(address) !== undefined;
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allowed(permission, requestingUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, origin) => allowed(permission, origin));
  session.setSpellCheckerEnabled(false);
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    (_details, answer) => answer({ cancel: true }),
  );
}
