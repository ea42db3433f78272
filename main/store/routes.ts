import { Hono, type Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Queue } from '../../src/base/queue';
import { refuse } from '../../src/base/refusal';
import { NO_FILE } from '../../src/log/copies/folder';
import { backUp, backupPath, listBackups, type HourlyBackups } from './backups';
import { appendLines, contentsOf, remove, stampOf, withdrawLines, writeWhole } from './disk';
import { emptyCampaign } from './emptied';
import {
  backupsPath,
  campaignPath,
  describeFolder,
  emptiedIds,
  setAside,
  strayPath,
} from './folder';
import { answerError, bodyOf, inWords } from './http';
import { isAnotherFolder } from './other-folder';
import { withPictures } from './pictures';
import { emptySetAside, measureSpace, sizeOf } from './space';

/** A write must name the file as its writer last saw it, last record and all. */
async function expectedStamp(c: Context, path: string): Promise<string> {
  const stamp = await stampOf(path);
  if (stamp === c.req.header('Waylog-Stamp')) return stamp;
  throw new HTTPException(409, { message: 'Something else has changed the campaign’s file.' });
}

/** The host keeps bytes safe. What they mean is for the page, which holds the other copy. */
export function storeRoutes(
  home: string,
  folderId: string,
  enqueue: Queue,
  hourly: HourlyBackups,
): Hono {
  const routes = new Hono();
  const fileOf = (c: Context): string => campaignPath(home, c.req.param('id') ?? '');
  const backupsOf = (c: Context): string => backupsPath(home, c.req.param('id') ?? '');

  routes.onError(answerError);
  routes.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    // The body comes in before the turn is taken, so a stalled upload holds nobody up.
    if (c.req.method !== 'GET') await bodyOf(c);
    const mayRunAlong = /\/(append|folder|size)$/.test(c.req.path);
    await enqueue(async () => {
      if (!mayRunAlong) await hourly.idle();
      await next();
    });
  });

  routes.get('/folder', async (c) => c.json(await describeFolder(home, folderId)));
  routes.post('/folders/:id/elsewhere', async (c) =>
    c.json(await isAnotherFolder(home, String(await bodyOf(c)), c.req.param('id'))),
  );

  routes.get('/campaigns/:id', async (c) => {
    const stamp = await stampOf(fileOf(c));
    c.header('Waylog-Stamp', stamp);
    return c.body(stamp === NO_FILE ? '' : await contentsOf(fileOf(c)));
  });
  routes.get('/campaigns/:id/size', async (c) => c.json(await sizeOf(fileOf(c))));
  routes.put('/campaigns/:id', async (c) => {
    const path = fileOf(c);
    if ((await emptiedIds(home)).includes(c.req.param('id'))) {
      refuse('That campaign has been emptied from the bin.');
    }
    const isNew = (await expectedStamp(c, path)) === NO_FILE;
    const aside = isNew ? undefined : await setAside(home, path, await contentsOf(path));
    await writeWhole(path, await bodyOf(c));
    return c.json({ stamp: await stampOf(path), aside });
  });
  routes.post('/campaigns/:id/append', async (c) => {
    const path = fileOf(c);
    await expectedStamp(c, path);
    const lines = await bodyOf(c);
    const fault = await hourly.around(path, backupsOf(c), () => appendLines(path, lines));
    // No room for a backup is no reason to stop play, but the DM must hear of it.
    if (fault) c.header('Waylog-Backup-Fault', encodeURIComponent(inWords(fault)));
    // A body would cost the page another turn to read, on every action.
    return c.body(null, 204, { 'Waylog-Stamp': await stampOf(path) });
  });
  routes.post('/campaigns/:id/withdraw', async (c) => {
    await withdrawLines(fileOf(c), await bodyOf(c));
    return c.body(null, 204);
  });
  routes.post('/campaigns/:id/set-aside', async (c) =>
    c.text(await setAside(home, fileOf(c), await bodyOf(c))),
  );
  routes.post('/campaigns/:id/empty', async (c) =>
    c.json({ aside: await emptyCampaign(home, c.req.param('id'), c.req.header('Waylog-Stamp')) }),
  );

  routes.get('/campaigns/:id/backups', async (c) => c.json(await listBackups(backupsOf(c))));
  routes.post('/campaigns/:id/backups', async (c) => {
    await backUp(fileOf(c), backupsOf(c));
    return c.body(null, 204);
  });
  routes.get('/campaigns/:id/backups/:at{\\d{1,14}}', async (c) => {
    const backup = await contentsOf(backupPath(backupsOf(c), Number(c.req.param('at'))));
    return c.body(await withPictures(backup, backupsOf(c)));
  });
  routes.post('/campaigns/:id/with-pictures', async (c) =>
    c.body(await withPictures(await bodyOf(c), backupsOf(c))),
  );

  routes.get('/space', async (c) => c.json(await measureSpace(home)));
  routes.post('/set-aside/empty', async (c) => {
    await emptySetAside(home, (await bodyOf(c)).toString().split('\0'));
    return c.body(null, 204);
  });

  routes.get('/strays/:name', async (c) =>
    c.body(await contentsOf(await strayPath(home, c.req.param('name')))),
  );
  routes.post('/strays/:name/set-aside', async (c) => {
    const path = await strayPath(home, c.req.param('name'));
    const aside = await setAside(home, path, await contentsOf(path));
    await remove(path);
    return c.text(aside);
  });
  return routes;
}
