import { NO_FILE } from '../../src/log/copies/folder';
import { contentsOf, remove, stampOf, writeWhole } from './disk';
import { backupsPath, campaignPath, markerPath, setAside } from './folder';

/**
 * Removes a campaign and its backups for good. The marker comes first, so that a crash cannot undo
 * it. A file that is not the one `seen` may hold other play, so it is set aside; this says where.
 */
export async function emptyCampaign(
  home: string,
  id: string,
  seen: string | undefined,
): Promise<string | undefined> {
  const path = campaignPath(home, id);
  // An empty file takes no room on a full disk, and is the same on every computer.
  await writeWhole(markerPath(home, id), '');
  const stamp = await stampOf(path);
  const unseen = stamp !== NO_FILE && stamp !== seen;
  const aside = unseen ? await setAside(home, path, await contentsOf(path)) : undefined;
  await remove(path);
  await remove(backupsPath(home, id));
  return aside;
}
