import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    // Only there to catch a hang: a busy machine makes the property tests ten times slower.
    testTimeout: 180_000,
    maxWorkers: '100%',
    projects: [
      // The game is pure, so its tests can share one load of the modules.
      { extends: true, test: { name: 'game', include: ['src/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: { name: 'app', include: ['{main,renderer,scripts,e2e}/**/*.test.ts'] },
      },
    ],
  },
});
