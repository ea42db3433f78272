import { startShell } from './shell';

// Electron holds back its `ready` event until this module has finished.
await startShell();
