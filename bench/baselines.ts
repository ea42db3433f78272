import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { root } from '../scripts/project.js';
import type { baselines as inPage } from './in-page';
import type { Site } from './sites';

declare global {
  var baselines: typeof inPage;
}

export async function addBaselines(page: Page): Promise<void> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: join(root, 'bench/in-page.ts'), formats: ['iife'], name: 'bench' },
    },
  });
  const [bundle] = [built].flat();
  if (bundle && 'output' in bundle) await page.evaluate(bundle.output[0].code);
}

export async function bareAppends(site: Site, page: Page, rounds: number): Promise<number[]> {
  const line = site.text.split('\n', 200).find((each) => each.includes('"Rolled"')) ?? '{}';
  const file = await open(join(site.app.home, '..', 'baseline'), 'a');
  const samples: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const began = performance.now();
    await file.appendFile(`${line}\n`);
    await file.sync();
    samples.push(
      performance.now() - began + (await page.evaluate((text) => baselines.append(text), line)),
    );
  }
  await file.close();
  return samples;
}
