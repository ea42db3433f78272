import { defineConfig } from '@playwright/test';
import type { Options } from './e2e/fixtures';

export default defineConfig<Options>({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './e2e/fixtures/setup.ts',
  fullyParallel: true,
  workers: '100%',
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'chromium', use: { shell: 'chromium' } },
    {
      name: 'electron',
      use: { shell: 'electron' },
      workers: '50%',
      testIgnore: '**/e2e/command/**',
    },
  ],
});
