import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { DebugLogger } from 'builder-util';
import { expect, it } from 'vitest';
import { root } from './project.js';

it("has a configuration that passes electron-builder's schema, with fuses and icons", async () => {
  const config = await getConfig(root, 'build/electron-builder.yml', null);
  await validateConfiguration(config, new DebugLogger(false));
  expect(config.electronFuses).toMatchObject({
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
  });
  for (const { icon } of [config.linux, config.win, config.mac]) {
    expect(existsSync(join(root, icon)), icon).toBe(true);
  }
});
