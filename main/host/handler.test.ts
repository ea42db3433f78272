import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Hono } from 'hono';
import { afterAll, describe, expect, it } from 'vitest';
import { createHandler } from './handler';

const scratch = mkdtempSync(join(tmpdir(), 'waylog-pages-'));
mkdirSync(join(scratch, 'pages', 'assets'), { recursive: true });
writeFileSync(join(scratch, 'pages', 'index.html'), 'the page');
writeFileSync(join(scratch, 'pages', 'assets', 'app.js'), 'the script');
writeFileSync(join(scratch, 'private.txt'), 'not a page');
afterAll(() => rmSync(scratch, { recursive: true }));

const api = new Hono().post('/echo', async (context) => context.text(await context.req.text()));
const handle = createHandler(join(scratch, 'pages'), api);

describe.each(['app://waylog', 'http://127.0.0.1:7591'])('the handler at %s', (origin) => {
  const ask = (path: string, init?: RequestInit) => handle(new Request(origin + path, init));

  it.each([
    ['/', 'the page', 'text/html'],
    ['/index.html?x=1', 'the page', 'text/html'],
    ['/assets/app.js', 'the script', 'text/javascript'],
  ])('serves %s', async (path, text, type) => {
    const response = await ask(path);
    expect(await response.text()).toBe(text);
    expect(response.headers.get('Content-Type')).toContain(type);
  });

  it('lets an asset be cached, unless it is missing', async () => {
    const caching = async (path) => (await ask(path)).headers.get('Cache-Control');
    expect(await caching('/assets/app.js')).toContain('immutable');
    expect(await caching('/assets/gone.js')).toBe('no-store');
  });

  it('hands /api to the store', async () => {
    const response = await ask('/api/echo', { method: 'POST', body: 'a line' });
    expect(await response.text()).toBe('a line');
  });

  it.each([
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/..%5cprivate.txt',
    `/${join(scratch, 'private.txt')}`,
    '/index.html%00',
    '/%',
    '/assets',
  ])('finds nothing at %s', async (path) => {
    expect((await ask(path)).status).toBe(404);
  });

  it.each(['/', '/missing', '/api/missing'])('sends the policy with %s', async (path) => {
    const { headers } = await ask(path);
    const policy = headers.get('Content-Security-Policy')!.split('; ');
    expect(policy).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "connect-src 'self'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.get('Cache-Control')).toBe('no-store');
  });
});
