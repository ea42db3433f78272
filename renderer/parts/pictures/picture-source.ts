import type { Log } from '../../../src/log/ledger/log';
import { pictureAt } from '../../../src/model/world/pictures';

/** What an `<img>` can show for an address in a text. Nothing is ever fetched from outside the log. */
export async function pictureSource(log: Log, address: string): Promise<string | undefined> {
  const hash = pictureAt(address);
  const image = hash === undefined ? undefined : await log.image(hash);
  return image && `data:${image.mime};base64,${image.data}`;
}
