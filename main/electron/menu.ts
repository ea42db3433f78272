import type { BrowserWindow, MenuItemConstructorOptions } from 'electron';

type Way = 'undo' | 'redo';

/** A script that presses the key in the page, and gives true if nothing there took it. */
export function pressInPage(way: Way, mac: boolean): string {
  const key = { key: 'z', metaKey: mac, ctrlKey: !mac, shiftKey: way === 'redo' };
  const init = JSON.stringify({ ...key, bubbles: true, cancelable: true });
  return `(document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent('keydown', ${init}))`;
}

/** Electron's own roles undo only typing. The page knows whether play or typing is meant. */
function historyItem(way: Way, mac: boolean): MenuItemConstructorOptions {
  return {
    id: way,
    label: way === 'undo' ? 'Undo' : 'Redo',
    accelerator: way === 'undo' ? 'CmdOrCtrl+Z' : 'Shift+CmdOrCtrl+Z',
    // Only shown: on Windows and Linux the page gets the real key, and Chromium undoes typing.
    registerAccelerator: false,
    async click(_item, window) {
      const page = (window as BrowserWindow | undefined)?.webContents;
      if (page && (await page.executeJavaScript(pressInPage(way, mac)))) page[way]();
    },
  };
}

/** Electron's own menu links to the web. macOS needs File for ⌘W, and Edit for copy and paste. */
export function menuTemplate(platform: NodeJS.Platform): MenuItemConstructorOptions[] {
  const mac = platform === 'darwin';
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    { role: 'fileMenu' },
    {
      label: 'Edit',
      submenu: [
        historyItem('undo', mac),
        historyItem('redo', mac),
        { type: 'separator' },
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    { role: 'viewMenu' },
    { role: 'windowMenu' },
  ];
}
