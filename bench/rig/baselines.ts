import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import type { Waylog } from '../../e2e/fixtures/waylog';
import { root } from '../../scripts/project.js';
import type { baselines as inPage } from './in-page';

declare global {
  var baselines: typeof inPage;
}

/** A page of the host's that runs the baselines and nothing of the app. */
export async function barePage(app: Waylog): Promise<Page> {
  const page = await app.start();
  await page.goto(new URL('api/folder', page.url()).href);
  const built = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: join(root, 'bench/rig/in-page.ts'), formats: ['iife'], name: 'bench' },
      rolldownOptions: { output: { intro: 'globalThis.__zod_globalConfig = { jitless: true };' } },
    },
  });
  const [bundle] = [built].flat();
  if (bundle && 'output' in bundle) await page.evaluate(bundle.output[0].code);
  return page;
}
