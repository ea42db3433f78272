import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { serve, type Served } from './serve';

const handle = vi.fn(async (asked: Request) => new Response(`got ${await asked.text()}`));
let served: Served;
let url: URL;
let Cookie: string;

/** Not fetch, which would put the Host header right. */
async function send(method: string, path: string, headers = {}) {
  const asked = request({
    host: url.hostname,
    port: url.port,
    method,
    path,
    headers,
    agent: false,
  });
  const [response] = await once(asked.end(method === 'POST' ? 'a line' : undefined), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function launch(port: number) {
  served = await serve(handle, port);
  url = new URL(served.address);
  const { headers } = await send('GET', `/${url.search}`);
  return headers['set-cookie'][0].split(';')[0];
}

beforeEach(async () => {
  handle.mockClear();
  Cookie = await launch(0);
});
afterEach(() => served.close());

describe('browser mode', () => {
  it('swaps the secret for a cookie that scripts and other sites cannot use', async () => {
    const { status, headers } = await send('GET', `/${url.search}`);
    expect([url.hostname, status, headers.location]).toEqual(['127.0.0.1', 303, '/']);
    expect(headers['set-cookie'][0]).toMatch(
      new RegExp(`^waylog-${url.port}=[\\w-]{32};.*HttpOnly; SameSite=Strict`),
    );
  });

  it('answers its own pages', async () => {
    const own = { Cookie, Origin: url.origin, 'Sec-Fetch-Site': 'same-origin' };
    expect(await send('POST', '/api/x', own)).toMatchObject({ status: 200, body: 'got a line' });
  });

  it.each([
    ['no secret', () => ({})],
    ['an empty secret', () => ({ Cookie: `waylog-${url.port}=` })],
    ['a wrong secret', () => ({ Cookie: `waylog-${url.port}=${'a'.repeat(32)}` })],
    ['a foreign Host', () => ({ Cookie, Host: `elsewhere.test:${url.port}` })],
    ['a foreign Origin', () => ({ Cookie, Origin: 'https://elsewhere.test' })],
    ['an opaque Origin', () => ({ Cookie, Origin: 'null' })],
    ['the Origin of another port', () => ({ Cookie, Origin: 'http://127.0.0.1:1' })],
    ['a link from another port', () => ({ Cookie, 'Sec-Fetch-Site': 'same-site' })],
  ])('reads and writes nothing for %s', async (_case, headers) => {
    for (const [method, path] of [
      ['GET', '/'],
      ['GET', '/api/x'],
      ['POST', '/api/x'],
    ]) {
      expect((await send(method, path, headers())).status).toBe(403);
    }
    expect(handle).not.toHaveBeenCalled();
  });

  it('gives no cookie for a wrong secret, or to a foreign Host', async () => {
    const wrong = await send('GET', '/?secret=wrong');
    const foreign = await send('GET', `/${url.search}`, { Host: 'elsewhere.test' });
    expect([wrong.headers['set-cookie'], foreign.headers['set-cookie']]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it("forgets the last launch's secret", async () => {
    await served.close();
    const renewed = await launch(Number(url.port));
    expect((await send('GET', '/', { Cookie })).body).toContain('new address');
    expect((await send('GET', '/', { Cookie: renewed })).status).toBe(200);
  });

  it('says what to do when the port is taken', async () => {
    await expect(serve(handle, Number(url.port))).rejects.toThrow(
      `Waylog cannot have port ${url.port}: another program is using it. Choose another with --port.`,
    );
  });
});
