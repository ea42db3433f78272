import { toast } from '../ui';
import { HOST_STOPPED } from '../ui/browser/threads';

/**
 * Screens, dialogs and importers are fetched from the host when first used. Vite announces every
 * such failure before it rejects, so whoever shows the error shows it in the DM's words.
 */
export function explainFailedLoads(): void {
  const explained = new WeakSet<Error>();
  addEventListener('vite:preloadError', ({ payload }) => {
    if (!explained.has(payload)) console.error(payload.message);
    payload.message = HOST_STOPPED;
    explained.add(payload);
  });
  addEventListener('unhandledrejection', (event) => {
    if (!explained.has(event.reason)) return;
    event.preventDefault();
    toast(HOST_STOPPED);
  });
}
