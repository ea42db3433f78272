import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['{src,main,renderer,scripts,e2e}/**/*.test.ts'],
    // Only there to catch a hang: a busy machine makes the property tests ten times slower.
    testTimeout: 180_000,
    maxWorkers: '100%',
  },
});
