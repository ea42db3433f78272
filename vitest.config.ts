import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['{src,main,renderer,scripts,e2e}/**/*.test.ts'],
    testTimeout: 60_000,
  },
});
