import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { vaultRoutes } from './routes';

const campaign = '3f0c2a52-7a1e-4b7c-9d55-0a6f1c2b9e11';
const page = (name) => ({ key: 'a', kind: 'person', name, properties: {}, blocks: [] });
const vault = { campaign, name: 'Road', audience: 'players', pages: [page('Ash')], pictures: [] };

let scratch, home, chosen;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'waylog-vault-'));
  [home, chosen] = [join(scratch, 'data'), join(scratch, 'notes')];
});
afterEach(() => rmSync(scratch, { recursive: true }));

const post = (routes, sent = {}, path = '/') =>
  routes.request(path, { method: 'POST', body: JSON.stringify({ ...vault, ...sent }) });

it('asks for a folder once, and remembers it for that audience', async () => {
  const choose = vi.fn(async () => chosen);
  await post(vaultRoutes(home, choose));
  expect(readFileSync(join(chosen, 'People', 'Ash.md'), 'utf8')).toContain(campaign);
  const nextWeek = vaultRoutes(home, choose);
  expect(await (await post(nextWeek)).json()).toMatchObject({ folder: chosen, written: [] });
  expect(choose).toHaveBeenCalledOnce();
  expect(await (await post(nextWeek, { audience: 'dm' })).text()).toContain('holds the players’');
  expect(await (await nextWeek.request(`/${campaign}/dm`)).json()).toMatchObject({ folder: null });

  rmSync(chosen, { recursive: true });
  expect(await (await post(nextWeek)).text()).toContain('no longer at');
  choose.mockResolvedValue(undefined);
  expect(await (await post(nextWeek, {}, '/?anew')).json()).toBeNull();
});

it('takes no path from the page', async () => {
  const routes = vaultRoutes(home);
  const sent = { name: '../../notes', folder: chosen, pages: [page('../../../Ash')] };
  expect(await (await post(routes, sent)).json()).toMatchObject({
    folder: join(home, 'vaults', 'notes (players)'),
    written: ['People/Ash.md'],
  });
  expect(readdirSync(scratch)).toEqual(['data']);
  const pictures = [{ key: 'a', extension: 'exe', data: '' }];
  expect((await post(routes, { pictures })).status).toBe(400);
  expect((await post(routes, { campaign: '../x' })).status).toBe(400);
});

it('does not write through a link to another folder', async () => {
  for (const folder of [chosen, home]) mkdirSync(folder);
  symlinkSync(home, join(chosen, 'People'), 'junction');
  expect(await (await post(vaultRoutes(home, async () => chosen))).text()).toContain('is a link');
  expect(readdirSync(home)).toEqual([]);
});
