import { timingSafeEqual } from 'node:crypto';
import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Handler } from '../host/handler';

const COOKIE_SECONDS = 30 * 24 * 60 * 60;

function matches(given: string | undefined, secret: string): boolean {
  const [ours, theirs] = [Buffer.from(secret), Buffer.from(given ?? '')];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}

/**
 * Lets through only Waylog's own pages, in a browser that has opened this launch's address. That
 * address swaps its secret for a cookie, which tabs left from an earlier launch then share.
 */
export function guard(handle: Handler, origin: string, secret: string): Handler {
  const { host, port } = new URL(origin);
  // Cookies ignore the port, so two Waylogs would otherwise overwrite each other's.
  const cookie = `waylog-${port}`;
  const app = new Hono();
  app.all('*', (context) => {
    const { req } = context;
    const foreign =
      req.header('Host') !== host ||
      (req.header('Origin') ?? origin) !== origin ||
      // A page on another local port sends the cookie, and no Origin with an image or a link.
      !['same-origin', 'none'].includes(req.header('Sec-Fetch-Site') ?? 'none');
    if (foreign) {
      return context.text(
        'Waylog answers only its own pages. Paste the address that it printed into the address bar.',
        403,
      );
    }
    if (req.method === 'GET' && req.path === '/' && matches(req.query('secret'), secret)) {
      setCookie(context, cookie, secret, {
        httpOnly: true,
        sameSite: 'Strict',
        maxAge: COOKIE_SECONDS,
      });
      return context.redirect('/', 303);
    }
    if (matches(getCookie(context, cookie), secret)) return handle(req.raw);
    return context.text(
      'Waylog has a new address each time it starts. Open the one that it printed last.',
      403,
    );
  });
  return (request) => app.fetch(request);
}
