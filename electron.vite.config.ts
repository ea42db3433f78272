import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const license = { fileName: 'THIRD-PARTY-LICENCES.md' };

// Left to itself zod tries eval as it loads, which the content security policy reports as a breach.
const output = { intro: 'globalThis.__zod_globalConfig ??= { jitless: true };' };

// Its browser build needs a document, and Markdown is read in a worker too.
const ENTITIES = 'decode-named-character-reference';

export default defineConfig({
  main: {
    build: {
      // The command line runs on the user's Node, which may be older than Electron's.
      target: 'node20',
      license,
      rolldownOptions: {
        input: { electron: 'main/electron/main.ts', waylog: 'main/cli/waylog.ts' },
        // Every chunk stays two folders below package.json, as main/host/paths.ts expects.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: '../svelte.config.js' })],
    resolve: { alias: { [ENTITIES]: resolve('node_modules', ENTITIES, 'index.js') } },
    worker: { format: 'es', rolldownOptions: { output } },
    build: {
      // Browser mode opens whichever browser the DM has, not only Electron's Chromium.
      target: 'es2023',
      minify: true,
      // The content security policy takes no fonts from data: addresses.
      assetsInlineLimit: 0,
      // The table's listener serves only what this lists for the phone's page.
      manifest: 'manifest.json',
      chunkSizeWarningLimit: 2000,
      license,
      rolldownOptions: {
        input: {
          index: 'renderer/index.html',
          players: 'renderer/players.html',
          seat: 'renderer/seat.html',
        },
        output,
        // Its table of timings is no use to someone who only wants the app to start.
        checks: { bundlerTimings: false },
      },
    },
  },
});
