import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Hono } from 'hono';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { getMimeType } from 'hono/utils/mime';

export type Handler = (request: Request) => Response | Promise<Response>;

const SELF = "'self'";
const NONE = "'none'";

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [NONE],
    scriptSrc: [SELF],
    // The Markdown editor writes a style sheet of its own.
    styleSrc: [SELF, NONCE],
    // Svelte and Leaflet place things with style attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    imgSrc: [SELF, 'blob:', 'data:'],
    fontSrc: [SELF],
    connectSrc: [SELF],
    // The spreadsheet libraries unzip in a worker made from a blob.
    workerSrc: [SELF, 'blob:'],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  },
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
});

/** Requests are looked up in this listing and never joined to a path, so none can leave the folder. */
function listPages(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(files.map((file) => [`/${relative(folder, file).replaceAll(sep, '/')}`, file]));
}

/** All that a window needs from Node: the built pages, and the campaign files under /api. */
export function createHandler(pagesFolder: string, api: Hono): Handler {
  return handlerOf(listPages(pagesFolder), api);
}

/** Serves these files, by address, and `api` under /api. */
export function handlerOf(pages: Map<string, string>, api: Hono): Handler {
  const app = new Hono();
  app.use(headers, async (context, next) => {
    await next();
    // An asset is named by its contents, and caching it lets the browser keep its compiled code.
    // A cached page would outlive an upgrade, and a cached campaign the next entry.
    const lasting = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', lasting ? 'private, max-age=31536000, immutable' : 'no-store');
  });
  app.route('/api', api);
  app.get('*', async (context) => {
    const file = pages.get(context.req.path === '/' ? '/index.html' : context.req.path);
    if (!file) return context.notFound();
    const type = getMimeType(file) ?? 'text/plain; charset=utf-8';
    const bytes = await readFile(file);
    if (!file.endsWith('.html')) return context.body(bytes, 200, { 'Content-Type': type });
    const page = bytes.toString().replace('STYLE_NONCE', context.get('secureHeadersNonce') ?? '');
    return context.body(page, 200, { 'Content-Type': type });
  });
  return (request) => app.fetch(request);
}
